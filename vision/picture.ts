/** Red, green, blue and an ignored fourth byte for each pixel, row by row, as a canvas gives them. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A part of a picture: its centre, its extent, and how far it is turned, in radians. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly turn?: number;
}

/** Gives a patch at any size, as three planes of values from 0 to 1. */
export type Sampler = (patch: Patch, width: number, height: number) => Float32Array;

export function wholeOf({ width, height }: Picture): Patch {
  return { x: width / 2, y: height / 2, width, height };
}

function halved({ width: fullWidth, height: fullHeight, data: full }: Picture): Picture {
  const [width, height] = [Math.ceil(fullWidth / 2), Math.ceil(fullHeight / 2)];
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const below = 2 * y + 1 < fullHeight ? fullWidth * 4 : 0;
    for (let x = 0; x < width; x++) {
      const beside = 2 * x + 1 < fullWidth ? 4 : 0;
      for (let channel = 0; channel < 3; channel++) {
        const at = (y * fullWidth + x) * 8 + channel;
        const upper = (full[at] ?? 0) + (full[at + beside] ?? 0);
        const lower = (full[at + below] ?? 0) + (full[at + below + beside] ?? 0);
        data[(y * width + x) * 4 + channel] = (upper + lower + 2) >> 2;
      }
    }
  }
  return { width, height, data };
}

function interpolate(source: Picture, patch: Patch, width: number, height: number): Float32Array {
  const { data, width: columns, height: rows } = source;
  const planes = new Float32Array(3 * width * height);
  const [cos, sin] = [Math.cos(patch.turn ?? 0), Math.sin(patch.turn ?? 0)];
  for (let row = 0; row < height; row++) {
    const down = ((row + 0.5) / height - 0.5) * patch.height;
    for (let column = 0; column < width; column++) {
      const across = ((column + 0.5) / width - 0.5) * patch.width;
      const x = Math.min(Math.max(patch.x + across * cos - down * sin - 0.5, 0), columns - 1);
      const y = Math.min(Math.max(patch.y + across * sin + down * cos - 0.5, 0), rows - 1);
      const left = x | 0;
      const top = y | 0;
      const right = x - left;
      const lower = y - top;
      const beside = right > 0 ? 4 : 0;
      const below = lower > 0 ? columns * 4 : 0;
      for (let channel = 0; channel < 3; channel++) {
        const at = (top * columns + left) * 4 + channel;
        const first = (data[at] ?? 0) * (1 - right) + (data[at + beside] ?? 0) * right;
        const second = (data[at + below] ?? 0) * (1 - right) + (data[at + below + beside] ?? 0) * right;
        planes[(channel * height + row) * width + column] = (first + (second - first) * lower) / 255;
      }
    }
  }
  return planes;
}

/** Shrinking reads from a copy halved often enough, so that no pip falls between two samples. */
export function samplerOf(picture: Picture): Sampler {
  const copies = [picture];
  const copy = (halvings: number): Picture => (copies[halvings] ??= halved(copy(halvings - 1)));
  return (patch, width, height) => {
    const halvings = Math.max(0, Math.floor(Math.log2(patch.width / width) + 0.2));
    const by = 2 ** halvings;
    const shrunk = {
      ...patch,
      x: patch.x / by,
      y: patch.y / by,
      width: patch.width / by,
      height: patch.height / by,
    };
    return interpolate(copy(halvings), shrunk, width, height);
  };
}

export function median(values: ArrayLike<number>): number {
  return Float32Array.from(values).sort()[values.length >> 1] ?? 0;
}
