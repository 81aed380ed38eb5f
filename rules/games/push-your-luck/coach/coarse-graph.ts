import { groupBy } from '#rules/core/group-by.ts';
import type { Position, Step, TurnGraph } from '../scoring/graph.ts';

/** How often each position comes between two throws of all the dice, if nobody banks. */
function visitsIn({ positions }: TurnGraph): number[] {
  const visits = positions.map((_, index) => Number(index === 0));
  for (const [index, { outcomes }] of [...positions.entries()].sort(
    ([, one], [, other]) => other.dice - one.dice,
  ))
    for (const { chance, steps } of outcomes)
      for (const { next } of steps)
        if (next > 0) visits[next] = (visits[next] ?? 0) + chance * (visits[index] ?? 0);
  return visits;
}

/**
 * A small stand-in for a turn with no choice of dice. Positions with the same risk become one, and
 * gains are counted in steps of `size`, split between the two nearest so that their mean is kept.
 * A step that gains nothing leads to a later position.
 */
export function coarseGraph(graph: TurnGraph, size: number): TurnGraph {
  const visits = visitsIn(graph);
  const all = graph.positions.map((position, index) => ({ ...position, index, visits: visits[index] ?? 0 }));
  const kinds = [...groupBy(all, ({ dice, bust }) => `${dice} ${bust.toFixed(9)}`).values()].sort(
    ([one], [other]) => (other?.dice ?? 0) - (one?.dice ?? 0),
  );
  const kindOf = new Map(kinds.flatMap((alike, kind) => alike.map(({ index }) => [index, kind])));
  const positions = kinds.flatMap((alike): Position[] => {
    const total = alike.reduce((sum, { visits }) => sum + visits, 0);
    const outcomes = new Map<string, { chance: number; steps: Step[] }>();
    const add = (chance: number, gain: number, next: number): void => {
      const step = { gain: next === 0 ? Math.max(1, gain) : gain, next };
      const key = `${step.gain}>${next}`;
      if (chance > 0) outcomes.set(key, { chance: chance + (outcomes.get(key)?.chance ?? 0), steps: [step] });
    };
    for (const position of alike)
      for (const { chance, steps } of position.outcomes)
        for (const { gain, next } of steps) {
          const [share, over] = [(chance * position.visits) / total, (gain % size) / size];
          add(share * (1 - over), Math.floor(gain / size), kindOf.get(next) ?? 0);
          add(share * over, Math.ceil(gain / size), kindOf.get(next) ?? 0);
        }
    return alike.slice(0, 1).map((first) => ({ ...first, outcomes: [...outcomes.values()] }));
  });
  return {
    positions,
    largestGain: Math.ceil(graph.largestGain / size),
    indexOf: (aside) => kindOf.get(graph.indexOf(aside)) ?? 0,
  };
}
