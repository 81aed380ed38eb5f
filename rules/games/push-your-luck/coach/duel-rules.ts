import { memoize } from '#rules/core/memoize.ts';
import type { TurnGraph } from '../scoring/graph.ts';
import { graphOf, type LuckRules, scoringOf } from '../variants/variants.ts';
import { coarseGraph } from './coarse-graph.ts';

/** In steps: the longest game that is solved whole, and how much of a longer one is. */
const longestWhole = 300;
const horizons = { farkle: 200, blisters: 100 };
const milesInAStep = 10;

/** A game for two in which no turn bears on the next, counted in steps of `step` points. */
export interface DuelRules {
  /** The same for any rules with the same answers. */
  readonly key: string;
  readonly step: number;
  /** The most steps that a player can be from the target. */
  readonly size: number;
  readonly minimum: number;
  readonly opening: number;
  readonly ending: 'at-once' | 'exactly' | 'last-turn' | 'chase';
  /** Nothing was left out of the real rules, or rounded. */
  readonly isWhole: boolean;
  graph(): TurnGraph;
  /** With the choices that score less than they might, which pay only where a smaller bank can be the better one. */
  fullGraph(): TurnGraph;
}

function endingOf({ exactFinish, lastTurn, chaseLeader }: LuckRules): DuelRules['ending'] {
  if (exactFinish) return 'exactly';
  if (!lastTurn) return 'at-once';
  return chaseLeader ? 'chase' : 'last-turn';
}

const fullGraphOf = memoize(
  (rules: LuckRules): TurnGraph => scoringOf(rules).fullGraph?.() ?? graphOf(rules),
);

const coarseGraphOf = memoize((rules: LuckRules): TurnGraph => coarseGraph(graphOf(rules), milesInAStep));

const leftOut = [
  'target',
  'piggyback',
  'piggybackOnBoard',
  'piggybackHotDice',
  'thirdBustPenalty',
  'colours',
];

export const duelRulesOf = memoize((rules: LuckRules): DuelRules => {
  const isFine = rules.game === 'farkle';
  const step = isFine ? scoringOf(rules).unit : milesInAStep;
  const steps = Math.ceil(rules.target / step);
  const size = isFine && steps <= longestWhole ? steps : Math.min(steps, horizons[rules.game]);
  const counted = Object.entries(rules).filter(([name]) => !leftOut.includes(name));
  return {
    key: JSON.stringify([size, step, counted.sort()]),
    step,
    size,
    minimum: rules.minimumBank / step,
    opening: Math.max(rules.opening, rules.minimumBank) / step,
    ending: endingOf(rules),
    isWhole: isFine && size === steps && !rules.piggyback && rules.thirdBustPenalty === 0,
    graph: () => (isFine ? graphOf(rules) : coarseGraphOf(rules)),
    fullGraph: () => (isFine ? fullGraphOf(rules) : coarseGraphOf(rules)),
  };
});
