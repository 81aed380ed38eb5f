import type { TurnRules } from '../push-your-luck/scoring.ts';

/** Fixed points, or so many times the triple of the same face. */
export type AlikeValue = { readonly points: number } | { readonly times: number };

/** A value of 0 means that the combination doesn't score. */
export interface FarkleRules extends TurnRules {
  readonly game: 'farkle';
  readonly one: number;
  readonly five: number;
  readonly threeOnes: number;
  /** Any other triple scores this times its face. */
  readonly triplePerPip: number;
  readonly fourAlike: AlikeValue;
  readonly fiveAlike: AlikeValue;
  readonly sixAlike: AlikeValue;
  readonly straight: number;
  readonly threePairs: number;
  readonly fourAndPair: number;
  readonly twoTriples: number;
  /** For a throw of six dice in which nothing else scores. */
  readonly nothing: number;
  readonly sixMustThrow: boolean;
}

export const farkleUnit = 50;

/** The most that the host can set. The coach's time limit is measured up to these. */
export const farkleLimits = {
  target: 100_000,
  opening: 5000,
  minimumBank: 5000,
  thirdBustPenalty: 5000,
  one: 500,
  five: 500,
  threeOnes: 3000,
  triplePerPip: 500,
  straight: 10_000,
  threePairs: 10_000,
  fourAndPair: 10_000,
  twoTriples: 10_000,
  nothing: 10_000,
  alikePoints: 10_000,
  alikeTimes: 8,
} as const;

const classic: FarkleRules = {
  game: 'farkle',
  target: 10_000,
  opening: 500,
  minimumBank: 0,
  thirdBustPenalty: 0,
  lastTurn: true,
  piggyback: false,
  one: 100,
  five: 50,
  threeOnes: 1000,
  triplePerPip: 100,
  fourAlike: { points: 0 },
  fiveAlike: { points: 0 },
  sixAlike: { points: 0 },
  straight: 1000,
  threePairs: 0,
  fourAndPair: 0,
  twoTriples: 0,
  nothing: 0,
  sixMustThrow: false,
};

const facebook: FarkleRules = {
  ...classic,
  opening: 0,
  minimumBank: 300,
  thirdBustPenalty: 500,
  fourAlike: { times: 2 },
  fiveAlike: { times: 3 },
  sixAlike: { times: 4 },
  straight: 1500,
  threePairs: 750,
};

export const farkleRuleSets = {
  classic,
  box: {
    ...classic,
    threeOnes: 300,
    fourAlike: { points: 1000 },
    fiveAlike: { points: 2000 },
    sixAlike: { points: 3000 },
    straight: 1500,
    threePairs: 1500,
    fourAndPair: 1500,
    twoTriples: 2500,
  },
  facebook,
  zilch: {
    ...facebook,
    fiveAlike: { times: 4 },
    sixAlike: { times: 8 },
    threePairs: 1500,
    fourAndPair: 1500,
    nothing: 500,
  },
  minimal: { ...classic, opening: 0, lastTurn: false, straight: 0 },
} as const satisfies Record<string, FarkleRules>;

/** `minimal` is for checking the coach against published figures. */
export const farkleMenu = ['classic', 'box', 'facebook', 'zilch'] as const;
