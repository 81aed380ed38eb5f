import { faces } from '#rules/core/dice.ts';
import { type Die, emptyHand, type Hand } from './hand.ts';
import type { Scoring, TurnRules } from './scoring.ts';

/** A choice as the coach sees it: points gained, in the game's units, and the position it leads to. */
export interface Step {
  readonly gain: number;
  readonly next: number;
}

export interface Position {
  /** How many are thrown from it. */
  readonly dice: number;
  readonly mayBank: boolean;
  /** The chance that one throw scores nothing, and that every throw allowed does. */
  readonly miss: number;
  readonly bust: number;
  /** Throws that offer the same choices are one outcome. */
  readonly outcomes: readonly { readonly chance: number; readonly steps: readonly Step[] }[];
}

/** Every position of a turn, whatever is at stake. Position 0 is all the dice in hand. */
export interface TurnGraph {
  readonly positions: readonly Position[];
  readonly largestGain: number;
  indexOf(aside: readonly Die[]): number;
}

/** `ways` equally likely throws, with the best choice that they offer for each position. A bust offers none. */
export interface Prospect {
  readonly ways: number;
  readonly choices: readonly { readonly hand: Hand; readonly points: number }[];
}

/** One throw standing for `ways` equally likely ones that score the same. */
interface CountedThrow {
  readonly dice: readonly Die[];
  readonly ways: number;
}

/** Every throw of dice that can't be told apart, each once, with its faces rising. */
export function throwsOfAlike(slots: readonly number[]): CountedThrow[] {
  let throws: CountedThrow[] = [{ dice: [], ways: 1 }];
  for (const slot of slots) {
    throws = throws.flatMap(({ dice, ways }) =>
      faces.slice((dice[dice.length - 1]?.face ?? 1) - 1).map((face) => {
        const copies = dice.filter((die) => die.face === face).length + 1;
        return { dice: [...dice, { slot, face }], ways: (ways * (dice.length + 1)) / copies };
      }),
    );
  }
  return throws;
}

/** How many throws are made on average, when a miss may be thrown again until the tries are used up. */
export function throwsExpected(miss: number, tries: number): number {
  return tries === 1 ? 1 : 1 + miss * throwsExpected(miss, tries - 1);
}

/** Finds every position that can be reached from an empty hand. */
export function buildGraph(
  { dice, lastDieTries }: TurnRules,
  scoring: Scoring,
  prospectsOf: (hand: Hand) => Iterable<Prospect>,
): TurnGraph {
  const hands: Hand[] = [emptyHand];
  const indexes = new Map([[scoring.positionOf([]), 0]]);
  const indexOf = (aside: readonly Die[]): number | undefined =>
    aside.length === dice ? 0 : indexes.get(scoring.positionOf(aside));
  const discover = (hand: Hand): number => {
    indexes.set(scoring.positionOf(hand.aside), hands.length);
    return hands.push(hand) - 1;
  };

  const positions: Position[] = [];
  let largestGain = 0;
  for (const hand of hands) {
    const alike = new Map<string, { ways: number; steps: Step[] }>();
    for (const { choices, ways } of prospectsOf(hand)) {
      const steps: Step[] = [];
      let key = '';
      for (const choice of choices) {
        const next = indexOf(choice.hand.aside) ?? discover(choice.hand);
        const gain = choice.points / scoring.unit;
        largestGain = Math.max(largestGain, gain);
        steps.push({ gain, next });
        key += `${gain}>${next} `;
      }
      alike.set(key, { ways: ways + (alike.get(key)?.ways ?? 0), steps });
    }
    const thrown = dice - hand.aside.length;
    const all = faces.length ** thrown;
    const miss = (alike.get('')?.ways ?? 0) / all;
    const tries = thrown === 1 ? lastDieTries : 1;
    const throws = throwsExpected(miss, tries);
    positions.push({
      dice: thrown,
      mayBank: !scoring.mustThrow(hand.aside.length || dice),
      miss,
      bust: miss ** tries,
      outcomes: [...alike.values()]
        .filter(({ steps }) => steps.length > 0)
        .map(({ ways, steps }) => ({ chance: (throws * ways) / all, steps })),
    });
  }
  return { positions, largestGain, indexOf: (aside) => indexOf(aside) ?? 0 };
}
