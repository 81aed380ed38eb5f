import type { Flick } from '../throw.ts';

/** The felt inside the rim. `x` runs across the screen, `y` up from the felt, and `z` towards the viewer. */
export interface Floor {
  readonly width: number;
  readonly depth: number;
}

export interface Toss {
  readonly count: number;
  /** In dice. */
  readonly floor: Floor;
  readonly flick: Flick | null;
  readonly seed: number;
}

export interface Impact {
  readonly seconds: number;
  readonly on: 'felt' | 'rim' | 'die';
  /** From 0 to 1. */
  readonly strength: number;
  /** From -1 at the left of the tray to 1 at the right. */
  readonly side: number;
}

/** A throw of blank cubes, one wide. It knows nothing of faces. */
export interface Recording {
  readonly floor: Floor;
  readonly seconds: number;
  /** For each cube, a pose a frame: its position, then its quaternion. */
  readonly tracks: readonly Float32Array[];
  readonly impacts: readonly Impact[];
}

export const framesPerSecond = 60;
export const poseLength = 7;
