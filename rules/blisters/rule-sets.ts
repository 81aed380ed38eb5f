import type { TurnRules } from '../push-your-luck/scoring.ts';

export const diceColours = ['red', 'white', 'blue', 'green', 'yellow', 'black', 'purple', 'orange'] as const;
export type DiceColour = (typeof diceColours)[number];

export interface BlistersRules extends TurnRules {
  readonly game: 'blisters';
  /** Of slots 0–1, 2–3 and 4–5. */
  readonly colours: readonly [DiceColour, DiceColour, DiceColour];
  /** Whether a die can make a colour pair with one from an earlier throw. */
  readonly latePairs: boolean;
}

/** In miles. Trails are rerouted and remeasured, so other sources differ a little. */
export const trails = {
  'john-muir': 211,
  camino: 485,
  arizona: 800,
  appalachian: 2145,
  'pacific-crest': 2650,
} as const;
export type Trail = keyof typeof trails;

export const longestTrail = 20_000;

export function trailOf(target: number): Trail | null {
  return (Object.keys(trails) as Trail[]).find((trail) => trails[trail] === target) ?? null;
}

export const blistersRuleSets = {
  classic: {
    game: 'blisters',
    target: trails.appalachian,
    opening: 0,
    minimumBank: 0,
    thirdBustPenalty: 0,
    lastTurn: true,
    piggyback: false,
    colours: ['red', 'white', 'blue'],
    latePairs: true,
  },
} as const satisfies Record<string, BlistersRules>;
