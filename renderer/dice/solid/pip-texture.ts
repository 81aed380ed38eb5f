import { DataTexture, LinearFilter } from 'three';
import type { Mark, Point } from '../marks.ts';

const texels = 64;
/** The texture's half width, in pip radii. */
export const pipReach = 1.5;

function signedDistance(mark: Mark, x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  let inside = false;
  let previous: Point = mark[mark.length - 1] ?? [0, 0];
  for (const point of mark) {
    const edgeX = previous[0] - point[0];
    const edgeY = previous[1] - point[1];
    const toX = x - point[0];
    const toY = y - point[1];
    const share = Math.min(1, Math.max(0, (toX * edgeX + toY * edgeY) / (edgeX ** 2 + edgeY ** 2)));
    nearest = Math.min(nearest, (toX - edgeX * share) ** 2 + (toY - edgeY * share) ** 2);
    if (point[1] > y !== previous[1] > y && toX < (edgeX * toY) / edgeY) inside = !inside;
    previous = point;
  }
  return Math.sqrt(nearest) * (inside ? -1 : 1);
}

/** One pip: red is the distance to its outline, which stays sharp at any size; green and blue point outwards. */
export function pipTexture(mark: Mark): DataTexture {
  const step = (2 * pipReach) / texels;
  const place = (texel: number): number => (texel + 0.5) * step - pipReach;
  const distances = Float32Array.from({ length: texels ** 2 }, (_, index) =>
    signedDistance(mark, place(index % texels), place(Math.floor(index / texels))),
  );
  const bytes = new Uint8ClampedArray(4 * distances.length);
  distances.forEach((distance, index) => {
    const slope = (stride: number): number =>
      ((distances[index + 2 * stride] ?? distance) - (distances[index - 2 * stride] ?? distance)) /
      (4 * step);
    bytes[4 * index] = 127.5 * (1 + distance);
    bytes[4 * index + 1] = 127.5 * (1 + slope(1));
    bytes[4 * index + 2] = 127.5 * (1 + slope(texels));
  });
  const texture = new DataTexture(new Uint8Array(bytes.buffer), texels, texels);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
