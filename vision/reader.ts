import { chancesAt } from './faces.ts';
import type { Networks } from './networks.ts';
import { median, type Picture, samplerOf, wholeOf } from './picture.ts';
import { distance, findSpots, type Place } from './spots.ts';

export interface SeenDie extends Place {
  readonly face: 1 | 2 | 3 | 4 | 5 | 6;
  /** False when someone should be asked. */
  readonly sure: boolean;
}

interface Candidate {
  readonly die: SeenDie;
  readonly merit: number;
}

const sureChance = 0.92;
const sureStrength = 0.25;
/** In pixels. The network never learnt from smaller dice. */
const smallestSureSize = 15;

/** Two dice can touch, but the middle of one is never inside the other. */
function overlap(first: Place, second: Place): boolean {
  return (
    distance(first, second) < Math.max(0.26 * (first.size + second.size), 0.4 * first.size, 0.4 * second.size)
  );
}

/** The dice in a picture, from left to right. */
export async function readDice(networks: Networks, picture: Picture): Promise<SeenDie[]> {
  const sample = samplerOf(picture);
  const candidates: Candidate[] = [];
  for (const { strength, x, y, size } of await findSpots(networks.finder, sample, wholeOf(picture))) {
    if (candidates.some(({ die }) => die.sure && die.size < size * 2 && overlap(die, { x, y, size })))
      continue;
    const [noDie = 1, ...faces] = await chancesAt(networks.faces, sample, { x, y, size });
    const chance = Math.max(...faces);
    // The two networks vote: a strong spot survives more doubt than a faint one.
    if (noDie > strength + 0.05 || chance + strength < 0.8) continue;
    const face = (faces.indexOf(chance) + 1) as SeenDie['face'];
    // Part of a die that the picture's edge cuts may hide a pip.
    const isWhole = Math.min(x, y, picture.width - x, picture.height - y) > 0.3 * size;
    const sure = chance >= sureChance && strength >= sureStrength && size >= smallestSureSize && isWhole;
    candidates.push({ die: { face, x, y, size, sure }, merit: strength + chance - noDie });
  }
  const dice: SeenDie[] = [];
  for (const { die } of candidates.sort((first, second) => second.merit - first.merit)) {
    if (!dice.some((other) => overlap(die, other))) dice.push(die);
  }
  // Beside dice that are plain to read, a doubtful one of quite another size is the cloth's pattern.
  const usualSize = median(dice.filter((die) => die.sure).map((die) => die.size));
  const isLikely = (die: SeenDie): boolean =>
    die.sure || usualSize === 0 || Math.abs(Math.log(die.size / usualSize)) < 0.55;
  return dice.filter(isLikely).sort((first, second) => first.x - second.x);
}
