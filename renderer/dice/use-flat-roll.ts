import { useLayoutEffect } from 'preact/hooks';
import { rattle } from './clicks.ts';
import type { Impact } from './physics/recording.ts';
import type { Showing } from './throw-queue.ts';

const tumbleMs = 600;
/** Long enough for the blank dice to show that there was a new throw, even if it repeats the last. */
const blinkMs = 220;

const impacts = [0, 0.05, 0.13, 0.2, 0.29, 0.35, 0.44, 0.5].map(
  (seconds, index): Impact => ({
    seconds,
    on: index % 3 === 1 ? 'die' : 'felt',
    strength: 0.7 - seconds,
    side: 0,
  }),
);

/** Times and sounds the throws of the flat dice. `showing` is null while the 3D dice have them. */
export function useFlatRoll(showing: Showing | null, still: boolean, onRest: (id: number) => void): void {
  const id = showing?.phase === 'rolling' ? showing.roll?.id : undefined;
  const rollMs = still || showing?.hurried ? blinkMs : tumbleMs;
  useLayoutEffect(() => {
    if (id === undefined) return undefined;
    const hush = rattle(impacts, 0, tumbleMs / rollMs);
    const timer = setTimeout(() => onRest(id), rollMs);
    return () => {
      clearTimeout(timer);
      hush();
    };
  }, [id, rollMs]);
}
