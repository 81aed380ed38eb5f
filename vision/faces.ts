import type { Network } from './networks.ts';
import type { Sampler } from './picture.ts';
import type { Place } from './spots.ts';

/** The chance that a place holds no die (at 0), and that it shows each face (at 1 to 6). */
export type Chances = readonly number[];

const cropSide = 40;
const cropPerSize = 1.15;
const classes = 7;

/** A die is looked at turned and zoomed in several ways; a true reading holds in all of them. */
const looks = [
  { turn: 0, zoom: 1 },
  { turn: 2.4, zoom: 0.9 },
  { turn: 4.3, zoom: 1.1 },
  { turn: 1.2, zoom: 0.95 },
  { turn: 5.6, zoom: 1.04 },
];
const plainChance = 0.97;
const certainChance = 0.994;

async function look(
  network: Network,
  sample: Sampler,
  place: Place,
  turn: number,
  zoom: number,
): Promise<Chances> {
  const side = place.size * cropPerSize * zoom;
  const crop = sample({ x: place.x, y: place.y, width: side, height: side, turn }, cropSide, cropSide);
  const odds = Array.from(await network(crop, 1, cropSide, cropSide), Math.exp);
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** The mean of the looks, which stop as soon as they leave no doubt. */
export async function chancesAt(network: Network, sample: Sampler, place: Place): Promise<Chances> {
  let mean: Chances = new Array<number>(classes).fill(0);
  for (const [earlier, { turn, zoom }] of looks.entries()) {
    const chances = await look(network, sample, place, turn, zoom);
    mean = mean.map((value, index) => (value * earlier + (chances[index] ?? 0)) / (earlier + 1));
    const enough = earlier === 0 ? certainChance : plainChance;
    if ((mean[0] ?? 0) > plainChance || Math.max(...mean) > enough) break;
  }
  return mean;
}
