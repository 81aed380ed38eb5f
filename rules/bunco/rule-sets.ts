import type { Face } from '../dice.ts';

export const rotations = ['climb', 'ladder', 'winners-circle', 'losers-move'] as const;
export type Rotation = (typeof rotations)[number];

export const maxSets = 6;
export const winningScore = 21;

export interface BuncoRules {
  readonly sets: number;
  readonly rotation: Rotation;
  readonly keepPartners: boolean;
  /** Tables move in groups of three, all under one bell. */
  readonly groups: boolean;
  readonly afterBell: 'stop' | 'finish-turn';
  readonly mustCall: boolean;
  readonly targets: '1-6' | '2-6';
  readonly wipeOut: boolean;
  readonly babyEndsTurn: boolean;
  readonly autoRing: boolean;
}

const classic: BuncoRules = {
  sets: 1,
  rotation: 'climb',
  keepPartners: false,
  groups: false,
  afterBell: 'stop',
  mustCall: true,
  targets: '1-6',
  wipeOut: false,
  babyEndsTurn: false,
  autoRing: false,
};

export const buncoRuleSetNames = ['classic', 'official'] as const;
export type BuncoRuleSetName = (typeof buncoRuleSetNames)[number];

export const buncoRuleSets: Readonly<Record<BuncoRuleSetName, BuncoRules>> = {
  classic,
  official: { ...classic, sets: 4, rotation: 'ladder', afterBell: 'finish-turn' },
};

export function roundsPerSet(rules: BuncoRules): number {
  return rules.targets === '1-6' ? 6 : 5;
}

export interface RoundName {
  /** Counts through the whole night, from 1. */
  readonly number: number;
  readonly set: number;
  readonly inSet: number;
  readonly target: Face;
}

export function nameRound(rules: BuncoRules, number: number): RoundName {
  const perSet = roundsPerSet(rules);
  const inSet = ((number - 1) % perSet) + 1;
  return { number, set: Math.ceil(number / perSet), inSet, target: (inSet + 6 - perSet) as Face };
}
