import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Floor } from '../physics/recording.ts';
import { gridIndex } from './grid.ts';

export const rimWidth = 0.46;
export const rimHeight = 0.62;
export const cornerRadius = 0.4;

const bevel = 0.16;
const quarter = (steps: number): number[] =>
  Array.from({ length: steps + 1 }, (_, step) => ((step / steps) * Math.PI) / 2);

/** The rim's cross-section from the felt outwards; `lean` is its normal's angle from upright. */
const profile = [
  { out: 0, up: -0.02, lean: -Math.PI / 2 },
  ...quarter(4).map((turn) => ({
    out: bevel * (1 - Math.cos(turn)),
    up: rimHeight - bevel * (1 - Math.sin(turn)),
    lean: turn * 0.92 - Math.PI / 2,
  })),
  ...quarter(4).map((turn) => ({
    out: rimWidth - bevel * (1 - Math.sin(turn)),
    up: rimHeight - bevel * (1 - Math.cos(turn)),
    lean: Math.PI / 2 - (Math.PI / 2 - turn) * 0.92,
  })),
  { out: rimWidth, up: -0.1, lean: Math.PI / 2 },
];

/** The whole rim, or only the side nearest the viewer. */
export function rimGeometry({ width, depth }: Floor, part: 'whole' | 'near'): BufferGeometry {
  const round = [0, 1, 2, 3].flatMap((corner) =>
    quarter(8).map((turn) => ({
      angle: (corner * Math.PI) / 2 + turn,
      x: (corner === 0 || corner === 3 ? 1 : -1) * (width / 2 - cornerRadius),
      z: (corner < 2 ? 1 : -1) * (depth / 2 - cornerRadius),
    })),
  );
  const loop = part === 'near' ? round.slice(0, round.length / 2) : [...round, ...round.slice(0, 1)];
  const [positions, normals, grain]: [number[], number[], number[]] = [[], [], []];
  for (const { out, up, lean } of profile) {
    for (const { angle, x, z } of loop) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      positions.push(x + cos * (cornerRadius + out), up, z + sin * (cornerRadius + out));
      normals.push(cos * Math.sin(lean), Math.cos(lean), sin * Math.sin(lean));
      grain.push(x + z * 1.3 + cos * 0.4 + sin * 0.4, out + lean * 0.1 + Math.sign(lean) * (rimHeight - up));
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('uv', new Float32BufferAttribute(grain, 2))
    .setIndex(gridIndex(loop.length, profile.length));
}
