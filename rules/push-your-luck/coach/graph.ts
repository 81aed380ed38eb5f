import { faces } from '../../dice.ts';
import { type Die, diceCount, emptyHand, type Hand, pointsOf } from '../hand.ts';
import type { Scoring } from '../scoring.ts';

/** A choice as the coach sees it: points gained, in the game's units, and the position it leads to. */
export interface Step {
  readonly gain: number;
  readonly next: number;
}

/** All the throws that offer the same choices. */
interface Outcome {
  readonly chance: number;
  readonly steps: readonly Step[];
}

export interface Position {
  readonly mayBank: boolean;
  readonly bust: number;
  readonly outcomes: readonly Outcome[];
}

/** Every position of a turn, whatever is at stake. Position 0 is six dice in hand. */
export interface TurnGraph {
  readonly positions: readonly Position[];
  readonly largestGain: number;
  indexOf(aside: readonly Die[]): number;
}

/** One throw standing for `ways` equally likely ones that score the same. */
export interface CountedThrow {
  readonly dice: readonly Die[];
  readonly ways: number;
}

/** Every throw of dice that can't be told apart, each once, with its faces rising. */
export function throwsOfAlike(slots: readonly number[]): CountedThrow[] {
  let throws: CountedThrow[] = [{ dice: [], ways: 1 }];
  for (const slot of slots) {
    throws = throws.flatMap(({ dice, ways }) =>
      faces.slice((dice.at(-1)?.face ?? 1) - 1).map((face) => {
        const copies = dice.filter((die) => die.face === face).length + 1;
        return { dice: [...dice, { slot, face }], ways: (ways * (dice.length + 1)) / copies };
      }),
    );
  }
  return throws;
}

/** Walks the game's own scoring from an empty hand, so the coach can't disagree with the game. */
export function buildGraph(scoring: Scoring, throwsOf: (hand: Hand) => readonly CountedThrow[]): TurnGraph {
  const hands: Hand[] = [emptyHand];
  const indexes = new Map([[scoring.positionOf([]), 0]]);
  const indexOf = (aside: readonly Die[]): number | undefined =>
    aside.length === diceCount ? 0 : indexes.get(scoring.positionOf(aside));
  const discover = (hand: Hand): number => {
    indexes.set(scoring.positionOf(hand.aside), hands.length);
    return hands.push(hand) - 1;
  };

  const positions: Position[] = [];
  let largestGain = 0;
  for (const hand of hands) {
    const held = pointsOf(hand);
    const alike = new Map<string, { ways: number; steps: Step[] }>();
    for (const { dice, ways } of throwsOf(hand)) {
      const steps: Step[] = [];
      let key = '';
      for (const choice of scoring.choices(hand, dice)) {
        const next = indexOf(choice.hand.aside) ?? discover(choice.hand);
        // Choices come best first, and fewer points in the same position are never better.
        if (steps.some((step) => step.next === next)) continue;
        const gain = (pointsOf(choice.hand) - held) / scoring.unit;
        largestGain = Math.max(largestGain, gain);
        steps.push({ gain, next });
        key += `${gain}>${next} `;
      }
      const known = alike.get(key);
      if (known) known.ways += ways;
      else alike.set(key, { ways, steps });
    }
    const all = faces.length ** (diceCount - hand.aside.length);
    positions.push({
      mayBank: !scoring.mustThrow(hand.aside.length || diceCount),
      bust: (alike.get('')?.ways ?? 0) / all,
      outcomes: [...alike.values()]
        .filter(({ steps }) => steps.length > 0)
        .map(({ ways, steps }) => ({ chance: ways / all, steps })),
    });
  }
  return { positions, largestGain, indexOf: (aside) => indexOf(aside) ?? 0 };
}

/**
 * What a throw is worth with the best choice from each outcome, a bust being worth nothing.
 * `table` has a row of positions for each stake: `row` is where this stake's starts, and `stride` leads to the next's.
 */
export function throwWorth(position: Position, table: Float64Array, row: number, stride: number): number {
  let worth = 0;
  for (const { chance, steps } of position.outcomes) {
    let best = 0;
    for (const { gain, next } of steps) {
      const after = table[row + gain * stride + next] ?? 0;
      if (after > best) best = after;
    }
    worth += chance * best;
  }
  return worth;
}
