export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a die lies to be read: its centre and its width, in pixels of the tray. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** Centre to centre, in dice: room for two that lie corner to corner. */
export const spotPitch = 1.45;

/** One row or two, whichever makes the dice larger. */
export function lineUp(count: number, { width, height }: Size): Spot[] {
  const rim = 0.16 * Math.min(width, height);
  const sizeIn = (rows: number): number =>
    Math.min(
      (width - rim) / (Math.max(Math.ceil(count / rows), 3) * spotPitch + 0.6),
      (height - rim) / (rows * spotPitch + 0.7),
    );
  const rows = sizeIn(2) > sizeIn(1) * 1.1 ? 2 : 1;
  const size = sizeIn(rows);
  const columns = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: width / 2 + ((index % columns) - (inRow - 1) / 2) * spotPitch * size,
      y: height / 2 + (row - (rows - 1) / 2) * spotPitch * size,
      size,
    };
  });
}
