import type { Network } from './networks.ts';
import { median, type Patch, type Sampler } from './picture.ts';

/** Where a die lies, in pixels. `size` is the side of a loose box around it. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A place that may hold a die, and how strongly it looks so, from 0 to 1. */
export interface Spot extends Place {
  readonly strength: number;
}

const cellSide = 4;
const sideStep = 16;
const workingSide = 400;
const faintest = 0.12;
const mostSpots = 96;
/** The finder knows dice of about 10 to 55 pixels. Larger ones are found in a smaller copy. */
const smallDie = 13;
const largeDie = 36;

export function distance(first: Place, second: Place): number {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

async function spotsAt(finder: Network, sample: Sampler, whole: Patch, scale: number): Promise<Spot[]> {
  const fit = (side: number): number => Math.max(1, Math.ceil((side * scale) / sideStep)) * sideStep;
  const [width, height] = [fit(whole.width), fit(whole.height)];
  const padded = {
    x: width / scale / 2,
    y: height / scale / 2,
    width: width / scale,
    height: height / scale,
  };
  const answer = await finder(sample(padded, width, height), 1, height, width);
  const [columns, rows] = [width / cellSide, height / cellSide];
  const at = (plane: number, cell: number): number => answer[plane * columns * rows + cell] ?? 0;
  const spots: Spot[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    const strength = 1 / (1 + Math.exp(-at(0, cell)));
    if (strength < faintest) continue;
    const x = (((cell % columns) + 0.5 + at(1, cell)) * cellSide) / scale;
    const y = ((Math.floor(cell / columns) + 0.5 + at(2, cell)) * cellSide) / scale;
    const size = (Math.exp(at(3, cell)) * 4 * cellSide) / scale;
    if (x >= 0 && y >= 0 && x < whole.width && y < whole.height) spots.push({ x, y, size, strength });
  }
  return spots;
}

/** One spot for each die: the strongest of those that have about the same centre and size. */
function distinct(spots: readonly Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const spot of [...spots].sort((first, second) => second.strength - first.strength)) {
    const same = (other: Spot): boolean =>
      distance(spot, other) < 0.22 * (spot.size + other.size) &&
      Math.abs(Math.log(spot.size / other.size)) < 0.5;
    if (!kept.some(same)) kept.push(spot);
    if (kept.length === mostSpots) break;
  }
  return kept;
}

export async function findSpots(finder: Network, sample: Sampler, whole: Patch): Promise<Spot[]> {
  const scale = Math.min(1.25, workingSide / Math.sqrt(whole.width * whole.height));
  let spots = await spotsAt(finder, sample, whole, scale);
  const sizes = spots.filter((spot) => spot.strength > 0.35).map((spot) => spot.size * scale);
  for (let coarser = scale / 2.5; Math.min(whole.width, whole.height) * coarser > 24; coarser /= 2.5) {
    const found = await spotsAt(finder, sample, whole, coarser);
    spots = spots.concat(found.filter((spot) => spot.size * coarser * 2.5 > largeDie));
  }
  // A closer look costs three times as much, so it is taken only for dice that are small or unseen.
  const isEmpty = !spots.some((spot) => spot.strength > 0.35);
  const finer = Math.min(1, scale * 1.8);
  if (
    (isEmpty || (sizes.length > 0 && median(sizes) < smallDie)) &&
    finer > scale * 1.3 &&
    (!isEmpty || scale < 0.4)
  ) {
    spots = spots.concat(await spotsAt(finder, sample, whole, finer));
  }
  return distinct(spots);
}
