import { type Glimpse, isDark } from './glimpse.ts';
import { median } from './picture.ts';
import type { SeenDie } from './reader.ts';

export type Advice = 'dark' | 'noDice' | 'small' | 'unsure' | 'good';

/** In pixels of the camera. Below this a pip is under four pixels wide. */
const leastSize = 26;

/** What would most help a camera that sees this. */
export function adviceOn(glimpse: Glimpse, dice: readonly SeenDie[]): Advice {
  if (isDark(glimpse)) return 'dark';
  if (dice.length === 0) return 'noDice';
  if (median(dice.map((die) => die.size)) < leastSize) return 'small';
  return dice.every((die) => die.sure) ? 'good' : 'unsure';
}
