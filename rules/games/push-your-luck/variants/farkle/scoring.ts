import { faces } from '#rules/core/dice.ts';
import { buildGraph } from '#rules/games/push-your-luck/scoring/graph.ts';
import {
  type Die,
  diceIn,
  emptyHand,
  type Group,
  sumPoints,
} from '#rules/games/push-your-luck/scoring/hand.ts';
import type { Scoring } from '#rules/games/push-your-luck/scoring/scoring.ts';
import { farkleProspects, tallyOf } from './prospects.ts';
import { bestReading, consolation, idleDice, isToxic } from './reading.ts';
import { type FarkleRules, farkleUnit } from './rule-sets.ts';

interface Reading {
  readonly kept: readonly Die[];
  readonly groups: readonly Group[];
}

/** Every choice from a throw in which each die scores, the most points first. */
function readingsOf(rules: FarkleRules, thrown: readonly Die[], barren: Set<number>): Reading[] {
  if (isToxic(rules, thrown)) return [];
  const readings: Reading[] = [];
  for (let mask = 1; mask < 2 ** thrown.length; mask++) {
    const kept = thrown.filter((_, index) => mask & (1 << index));
    const tally = tallyOf(kept);
    const groups = barren.has(tally) ? null : bestReading(rules, kept);
    if (groups) readings.push({ kept, groups });
    else barren.add(tally);
  }
  const groups = readings.length === 0 ? consolation(rules, thrown) : null;
  if (groups) return [{ kept: thrown, groups }];
  return readings.sort(
    (first, second) =>
      sumPoints(second.groups) - sumPoints(first.groups) || second.kept.length - first.kept.length,
  );
}

export function farkleScoring(rules: FarkleRules): Scoring {
  // Most handfuls of dice don't score, and the same ones come up in throw after throw.
  const barren = new Set<number>();
  const scoring: Scoring = {
    unit: farkleUnit,
    choices: (hand, thrown) =>
      readingsOf(rules, thrown, barren).map(({ kept, groups }) => ({
        kept,
        hand: { carried: hand.carried, aside: [...hand.aside, ...kept], groups: [...hand.groups, ...groups] },
      })),
    idle: (picked) => idleDice(rules, picked),
    canScore: () => true,
    mustThrow: (asideCount) => rules.sixMustThrow && asideCount === rules.dice,
    place: (free, slots) => {
      const thrown = slots.filter((face) => face !== null);
      return thrown.length === free.length ? diceIn(free, thrown) : null;
    },
    positionOf: (aside) => aside.length,
    graph: () => buildGraph(rules, scoring, farkleProspects(rules)),
    fullGraph: () => buildGraph(rules, scoring, farkleProspects(rules, 'every')),
  };
  return scoring;
}

/** The chance of a farkle with one die (over all its tries), two, and so on. */
export function farkleChances(rules: FarkleRules): number[] {
  const prospectsOf = farkleProspects(rules);
  return Array.from({ length: rules.dice }, (_, last) => {
    const aside = diceIn([], faces.slice(last + 1, rules.dice));
    const busts = prospectsOf({ ...emptyHand, aside }).filter(({ choices }) => choices.length === 0);
    const chance = busts.reduce((sum, { ways }) => sum + ways, 0) / faces.length ** (last + 1);
    return last === 0 ? chance ** rules.lastDieTries : chance;
  });
}
