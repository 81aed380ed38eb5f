import { memoize } from '#rules/core/memoize.ts';
import { graphOf, type LuckRules, scoringOf } from '../variants/variants.ts';
import type { Duel, Side } from './duel.ts';
import { duelRulesOf } from './duel-rules.ts';
import { meanOfThrowing } from './mean-turn.ts';
import type { Race, Racer } from './race.ts';
import { chanceOfThrowing } from './taking-the-lead.ts';

/** In points: what it costs to have yet to open, and to be one or two busts into a run of three. */
const burdensOf = memoize((rules: LuckRules): { opening: number; busts: number[] } => {
  const [graph, { unit }] = [graphOf(rules), scoringOf(rules)];
  const [minimum, opening] = [rules.minimumBank / unit, Math.max(rules.minimumBank, rules.opening) / unit];
  const lostEachTurn = meanOfThrowing(graph, 0, 0, minimum) - meanOfThrowing(graph, 0, 0, opening);
  const bust = 1 - chanceOfThrowing(graph, 0, Math.max(1, minimum));
  return {
    opening: (unit * lostEachTurn) / Math.max(0.01, chanceOfThrowing(graph, 0, opening)),
    busts: [0, bust ** 2 * rules.thirdBustPenalty, bust * rules.thirdBustPenalty],
  };
});

/** In the duel's steps, and parts of one, with all that the duel leaves out counted as points. */
function needOf(rules: LuckRules, duel: Duel, { score, isOff, busts, offered = 0 }: Racer): number {
  const burdens = isOff || rules.thirdBustPenalty > 0 ? burdensOf(rules) : null;
  const burden = (isOff ? (burdens?.opening ?? 0) : 0) + (burdens?.busts[Math.min(2, busts)] ?? 0);
  return Math.max(1, (rules.target - score - offered + burden) / duel.rules.step);
}

/** On the straight line between the whole numbers on either side. */
export function between(at: number, worth: (whole: number) => number): number {
  const part = at - Math.floor(at);
  return part === 0 ? worth(at) : (1 - part) * worth(Math.floor(at)) + part * worth(Math.ceil(at));
}

/** From the four nearest pairs in the table. */
function tabled({ table, rules: { size } }: Duel, mover: number, other: number): number {
  const row = Math.min(size, Math.max(1, mover)) - 1;
  const column = Math.min(size, Math.max(1, other)) - 1;
  const down = row - Math.floor(row);
  const across = column - Math.floor(column);
  const at = Math.floor(row) * size + Math.floor(column);
  const right = Math.ceil(across);
  const below = Math.ceil(down) * size;
  const upper = (1 - across) * (table[at] as number) + across * (table[at + right] as number);
  const lower = (1 - across) * (table[at + below] as number) + across * (table[at + below + right] as number);
  return (1 - down) * upper + down * lower;
}

/** Luck grows with the square root of the way to go, so a game beyond the table is shrunk to fit it by that rule. */
function pairChance(duel: Duel, mover: number, other: number): number {
  const { size } = duel.rules;
  if (Math.max(mover, other) <= size) return tabled(duel, mover, other);
  const [middle, gap] = [(mover + other) / 2, (other - mover) / 2];
  const root = (Math.sqrt(gap ** 2 + 4 * middle * size) - Math.abs(gap)) / (2 * middle);
  return tabled(duel, middle * root ** 2 - gap * root, middle * root ** 2 + gap * root);
}

/** Each player's odds against each rival are added up, as if each had a strength of her own. */
function estimate(rules: LuckRules, duel: Duel, { racers }: Race): number[] {
  const needs = racers.map((racer) => needOf(rules, duel, racer));
  const against = needs.map(() => 1);
  for (const [first, need] of needs.entries())
    for (let second = first + 1; second < needs.length; second++) {
      const chance = Math.min(1 - 1e-15, Math.max(1e-15, pairChance(duel, need, needs[second] ?? 1)));
      against[first] = (against[first] ?? 1) + (1 - chance) / chance;
      against[second] = (against[second] ?? 1) + chance / (1 - chance);
    }
  const total = against.reduce((sum, odds) => sum + 1 / odds, 0);
  return against.map((odds) => 1 / odds / total);
}

/** The last to pass the leader wins; if nobody does, the leaders share it. */
function inLastRound(rules: LuckRules, duel: Duel, { racers }: Race): number[] {
  let [top, leaders] = [-Infinity, 0];
  for (const { score } of racers) {
    if (score > top) leaders = 0;
    if (score >= top) leaders++;
    top = Math.max(top, score);
  }
  const passes = ({ score, isOff, offered = 0 }: Racer): number =>
    between(Math.max(1, (top - score - offered) / duel.rules.step), (behind) => duel.lastTurn(behind, isOff));
  // When the leader is chased, those who have had their turn get another if she is passed.
  const again = rules.chaseLeader
    ? 1 - racers.reduce((holds, racer) => (racer.isOwed ? holds * (1 - passes(racer)) : holds), 1)
    : 0;
  const chances = racers.map(() => 0);
  let left = 1;
  for (let place = racers.length - 1; place >= 0; place--) {
    const racer = racers[place] as Racer;
    const chance = racer.score === top ? 0 : left * passes(racer) * (racer.isOwed ? 1 : again);
    chances[place] = chance;
    left -= chance;
  }
  return chances.map((chance, place) => (racers[place]?.score === top ? left / leaders : chance));
}

export function sideOf(rules: LuckRules, { score, isOff }: Racer): Side {
  return { need: Math.max(1, (rules.target - score) / scoringOf(rules).unit), isOff };
}

export function isExact(duel: Duel, rules: LuckRules, { racers }: Race): boolean {
  return racers.length <= 2 && duelRulesOf(rules).isWhole && duel.hasWholeEnding;
}

/** Each racer's chance of winning if all play their best. A shared win counts as its share. */
export function chancesIn(duel: Duel, rules: LuckRules, race: Race): number[] {
  if (race.isClosed) return inLastRound(rules, duel, race);
  const [mover, other] = race.racers;
  if (!mover || !other || !isExact(duel, rules, race)) return estimate(rules, duel, race);
  const chance = duel.chance(sideOf(rules, mover), sideOf(rules, other));
  return [chance, 1 - chance];
}
