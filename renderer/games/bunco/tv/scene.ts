import type { Room, Send } from '../parts/room.ts';

export type Scene = 'seating' | 'break' | 'playing' | 'scoring' | 'standings' | 'ceremony';

export interface SceneProps {
  readonly view: Room;
  /** Only on the host's one display, where the TV takes answers. */
  readonly send?: Send | undefined;
}

/** With more tables than this, a card for each would be too small to read. */
export const mostCards = 6;
/** Up to this many, partners stand one above the other, in large letters. */
export const mostTallCards = 3;

export function sceneOf({ phase, onBreak, ceremony }: Room): Scene {
  if (phase === 'finished') return ceremony === null ? 'standings' : 'ceremony';
  return phase === 'seating' && onBreak ? 'break' : phase;
}
