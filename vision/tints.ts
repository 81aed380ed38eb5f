import { median, type Sampler } from './picture.ts';
import type { Place } from './spots.ts';

/** The red, green and blue of a die's body, each from 0 to 1. */
export type Tint = readonly [number, number, number];

const side = 12;
/** Two colours nearer than this are too alike to tell apart under changing light. */
const leastGap = 0.25;

/** Pips and glare take up less than half of a die, so the median is its body. */
export function tintAt(sample: Sampler, { x, y, size }: Place): Tint {
  const planes = sample({ x, y, width: size * 0.58, height: size * 0.58 }, side, side);
  const channel = (plane: number): number =>
    median(planes.subarray(plane * side * side, (plane + 1) * side * side));
  return [channel(0), channel(1), channel(2)];
}

/** Hue counts for more than brightness, which a shadow changes. */
function gap(first: Tint, second: Tint): number {
  const logs = first.map((value, channel) => Math.log((value + 0.1) / ((second[channel] ?? 0) + 0.1)));
  const brightness = logs.reduce((sum, value) => sum + value) / 3;
  return Math.hypot(...logs.map((value) => value - brightness), brightness * 0.45);
}

function pairings(tints: readonly Tint[]): (readonly [Tint, Tint])[][] {
  const [first, ...others] = tints;
  if (!first) return [[]];
  return others.flatMap((second, index) =>
    pairings(others.filter((_, other) => other !== index)).map((rest) => [[first, second] as const, ...rest]),
  );
}

function orders(tints: readonly Tint[]): Tint[][] {
  if (tints.length === 0) return [[]];
  return tints.flatMap((first, index) =>
    orders(tints.filter((_, other) => other !== index)).map((rest) => [first, ...rest]),
  );
}

function cheapest<Choice>(choices: readonly Choice[], costs: (choice: Choice) => number[]): Choice {
  const total = (choice: Choice): number => costs(choice).reduce((sum, cost) => sum + cost, 0);
  return choices.reduce((best, choice) => (total(choice) < total(best) ? choice : best));
}

/** Which of the learnt colours a die has, and whether the others are plainly further off. */
export function colourOf(tint: Tint, learnt: readonly Tint[]): { colour: number; sure: boolean } {
  const gaps = learnt.map((colour) => gap(tint, colour));
  const [nearest = 0, next = 0] = [...gaps].sort((first, second) => first - second);
  return { colour: gaps.indexOf(nearest), sure: nearest < next * 0.6 };
}

/** The three colours of six dice, or null unless they are plainly two of each. */
export function learnColours(tints: readonly Tint[]): Tint[] | null {
  if (tints.length !== 6) return null;
  const pairs = cheapest(pairings(tints), (pairing) => pairing.map(([first, second]) => gap(first, second)));
  const learnt = pairs.map(([a, b]): Tint => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2]);
  const areApart = learnt.every((first, index) =>
    learnt.slice(index + 1).every((second) => gap(first, second) > leastGap),
  );
  const arePairs = pairs.every((pair) =>
    pair.every((tint) => gap(pair[0], pair[1]) < 2 * leastGap && colourOf(tint, learnt).sure),
  );
  return areApart && arePairs ? learnt : null;
}

/** The learnt colours in the order that best matches the colours which the screens draw. */
export function inOrderOf(drawn: readonly Tint[], learnt: readonly Tint[]): Tint[] {
  return cheapest(orders(learnt), (order) =>
    order.map((tint, index) => gap(tint, drawn[index] ?? tint) ** 2),
  );
}
