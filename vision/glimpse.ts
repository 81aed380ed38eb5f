import { median, type Picture, samplerOf, wholeOf } from './picture.ts';
import type { Place } from './spots.ts';

/** A tiny copy of a picture: enough to see movement, a hand and the light, at almost no cost. */
export interface Glimpse {
  readonly columns: number;
  readonly rows: number;
  /** Pixels of the picture in the side of a cell. */
  readonly cellSide: number;
  readonly planes: Float32Array;
}

const cellCount = 4800;
/** Added before dividing, so that noise in the dark is not a large change. */
const floor = 0.08;

export function glimpseOf(picture: Picture): Glimpse {
  const cellSide = Math.sqrt((picture.width * picture.height) / cellCount);
  const [columns, rows] = [Math.ceil(picture.width / cellSide), Math.ceil(picture.height / cellSide)];
  return { columns, rows, cellSide, planes: samplerOf(picture)(wholeOf(picture), columns, rows) };
}

/** For each cell, how far its light and its hue have changed. The camera's own exposure is allowed for. */
function changes(
  before: Glimpse,
  after: Glimpse,
): { light: Float32Array; hue: Float32Array; exposure: number } {
  const cells = after.columns * after.rows;
  const [light, hue] = [new Float32Array(cells), new Float32Array(cells)];
  const gain = (at: number): number =>
    Math.log(((after.planes[at] ?? 0) + floor) / ((before.planes[at] ?? 0) + floor));
  for (let cell = 0; cell < cells; cell++) {
    const red = gain(cell);
    const green = gain(cells + cell);
    const blue = gain(2 * cells + cell);
    const mean = (red + green + blue) / 3;
    // A shadow dims all three alike, but the floor hides more of that in a weak channel: compare with that.
    const shaded = (at: number): number => {
      const value = before.planes[at] ?? 0;
      return gain(at) - Math.log((value * Math.exp(mean * 1.3) + floor) / (value + floor));
    };
    const rest = [shaded(cell), shaded(cells + cell), shaded(2 * cells + cell)];
    light[cell] = mean;
    hue[cell] = Math.max(...rest) - Math.min(...rest);
  }
  const exposure = median(light);
  return { light: light.map((value) => value - exposure), hue, exposure };
}

export function hasMoved(before: Glimpse, after: Glimpse): boolean {
  const { light, hue, exposure } = changes(before, after);
  const moved = light.filter((value, cell) => Math.abs(value) > 0.16 || (hue[cell] ?? 0) > 0.3);
  return moved.length >= 3 || Math.abs(exposure) > 0.25;
}

/**
 * How the tray differs from an earlier glimpse, away from the dice of both:
 * not at all, as by a shadow, or as by a thing that could hide a die.
 */
export function coverOf(
  before: Glimpse,
  after: Glimpse,
  dice: readonly Place[],
): 'none' | 'shadow' | 'thing' {
  const { light, hue, exposure } = changes(before, after);
  let [shaded, covered] = [0, 0];
  light.forEach((value, cell) => {
    const x = ((cell % after.columns) + 0.5) * after.cellSide;
    const y = (Math.floor(cell / after.columns) + 0.5) * after.cellSide;
    if (dice.some((die) => Math.hypot(die.x - x, die.y - y) < die.size * 0.85)) return;
    if ((hue[cell] ?? 0) > 0.22 || value > 0.7 || value < -1.1) covered++;
    else if (Math.abs(value) > 0.15) shaded++;
  });
  if (covered > cellCount * 0.025) return 'thing';
  return shaded + covered > cellCount * 0.025 || Math.abs(exposure) > 0.2 ? 'shadow' : 'none';
}

/** Judged by the brightest things in view, which on dark felt are the dice. */
export function isDark({ planes }: Glimpse): boolean {
  return (planes.slice().sort()[Math.floor(planes.length * 0.998)] ?? 0) < 0.2;
}

export function isBlack({ planes }: Glimpse): boolean {
  return planes.every((value) => value < 0.06);
}
