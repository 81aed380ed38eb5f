import { memoize } from '#rules/core/memoize.ts';
import type { TurnGraph } from '../scoring/graph.ts';
import type { Scoring } from '../scoring/scoring.ts';
import type { BlistersRules } from './blisters/rule-sets.ts';
import { blistersScoring } from './blisters/scoring.ts';
import type { FarkleRules } from './farkle/rule-sets.ts';
import { farkleScoring } from './farkle/scoring.ts';

export type LuckRules = FarkleRules | BlistersRules;
export type LuckGameName = LuckRules['game'];

export const scoringOf = memoize(
  (rules: LuckRules): Scoring => (rules.game === 'farkle' ? farkleScoring(rules) : blistersScoring(rules)),
);

export const graphOf = memoize((rules: LuckRules): TurnGraph => scoringOf(rules).graph());
