import { memoize } from '#rules/core/memoize.ts';
import type { TurnGraph } from '../scoring/graph.ts';
import { isEndless } from './high-stakes.ts';
import { chanceOfThrowing } from './taking-the-lead.ts';
import { fromAnywhere, noBank, type TurnTable, turnTableOf } from './turn-table.ts';

/** Beyond this many steps, turns are too long for every one of them to be worked through. */
const longestReach = 4096;
const cutReach = 400;

/** The lead past which a last turn counts as hopeless, and whether that is so to ten places. */
export const safeLead = memoize((graph: TurnGraph): { lead: number; isExact: boolean } => {
  for (let lead = 8; lead <= longestReach && !isEndless(graph); lead += 8)
    if (chanceOfThrowing(graph, 0, lead) < 1e-10) return { lead, isExact: true };
  return { lead: cutReach, isExact: false };
});

/** By how far behind she is, with `answers` the chance that a new leader is passed in turn. */
function chasing(graph: TurnGraph, minimum: number, answers: Float64Array): Float64Array {
  const most = answers.length - 1;
  const solve = (behind: number, least: number): TurnTable => {
    const banks = new Float64Array(Math.max(least, behind + most) + 1).map((_, stake) => {
      if (stake < least || stake < behind) return noBank;
      return stake === behind ? 0.5 : 1 - (answers[stake - behind] ?? 0);
    });
    return turnTableOf(graph).solve({ banks: fromAnywhere(graph, banks), bust: 0, isFinish: false });
  };
  // Unless the least bank is in the way, only the shortfall matters, so one turn holds every case.
  const furthest = solve(most, 0);
  const chances = answers.map((_, behind) => furthest.throwing(0, most - behind));
  for (let behind = 0; behind < Math.min(minimum, most); behind++)
    chances[behind] = solve(behind, minimum).throwing(0, 0);
  return chances;
}

/** The chance of winning with a last turn, by how far behind she is. A shared win counts as half. */
export interface LastTurns {
  readonly onTheBoard: Float64Array;
  readonly offTheBoard: Float64Array;
}

export function* solveLastTurns(
  graph: TurnGraph,
  least: { readonly minimum: number; readonly opening: number },
  isChased: boolean,
): Generator<void, LastTurns> {
  let answers: Float64Array = new Float64Array(safeLead(graph).lead + 1);
  let onTheBoard = chasing(graph, least.minimum, answers);
  const hasMoved = (chance: number, behind: number): boolean =>
    Math.abs(chance - (answers[behind] ?? 0)) > 1e-13;
  for (let round = 0; isChased && round < 1000 && onTheBoard.some(hasMoved); round++) {
    yield;
    answers = onTheBoard;
    onTheBoard = chasing(graph, least.minimum, answers);
  }
  yield;
  return { onTheBoard, offTheBoard: chasing(graph, least.opening, answers) };
}
