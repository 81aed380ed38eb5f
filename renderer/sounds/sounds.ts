import { audioOutput } from '../shared/audio.ts';
import { type Sound, tunes } from './tunes.ts';

/** The same sound twice within this many seconds is heard as one, only louder. */
const echo = 0.15;

const lastPlayed = new Map<Sound, number>();
let limiter: DynamicsCompressorNode | undefined;

/** Plays a sound, if this is the window that has the sound and it is not muted. */
export function playSound(sound: Sound): void {
  const context = audioOutput();
  if (!context) return;
  const start = context.currentTime;
  if (start - (lastPlayed.get(sound) ?? -echo) < echo) return;
  lastPlayed.set(sound, start);
  if (!limiter) {
    // The bell and a fanfare often come together, and would clip.
    limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -8;
    limiter.knee.value = 4;
    limiter.connect(context.destination);
  }
  tunes[sound]({ context, output: limiter, start });
}
