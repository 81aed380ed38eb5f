import type { Floor } from './recording.ts';

export const mostDice = 6;
const area = 42;
const narrowest = 4.4;

/** A tray whose felt has this width over depth, in steps so that a small resize changes nothing. */
export function floorOfShape(aspect: number): Floor {
  const stepped = Math.exp(Math.round(Math.log(Math.min(6, Math.max(0.3, aspect))) * 50) / 50);
  const depth = Math.max(Math.sqrt(area / stepped), narrowest, narrowest / stepped);
  return { width: depth * stepped, depth };
}

/** The same tray measured in dice: more than three are made smaller, to give them room to tumble. */
export function floorFor(count: number, { width, depth }: Floor): Floor {
  const room = count > 3 ? 1.2 : 1;
  return { width: width * room, depth: depth * room };
}
