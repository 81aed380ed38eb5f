import { bell, type Cue, chime, cymbal, horn, snare } from './instruments.ts';

export const drumrollMs = 1600;

function chord(cue: Cue, pitches: readonly number[], at: number, held: number): void {
  for (const pitch of pitches) horn(cue, pitch, at, held);
}

function run(cue: Cue, pitches: readonly number[], at: number, step: number): void {
  for (const [index, pitch] of pitches.entries()) chime(cue, pitch, at + index * step);
}

/** Every sound is made on the spot, so there is nothing to fetch when the bell rings. */
export const tunes = {
  bell(cue: Cue): void {
    bell(cue, 0);
    bell(cue, 0.19);
  },
  bunco(cue: Cue): void {
    for (const [index, pitch] of [7, 12, 16].entries()) chord(cue, [pitch, pitch - 12], index * 0.12, 0.06);
    chord(cue, [8, 12, 15], 0.42, 0.16);
    chord(cue, [10, 14, 17], 0.7, 0.16);
    chord(cue, [0, 12, 16, 19], 0.98, 0.85);
    cymbal(cue, 0.98);
    run(cue, [24, 28, 31, 36], 1.1, 0.09);
  },
  baby(cue: Cue): void {
    run(cue, [19, 23, 26, 31], 0, 0.085);
  },
  prize(cue: Cue): void {
    chord(cue, [5, 9, 12], 0, 0.07);
    chord(cue, [-2, 10, 14, 17], 0.17, 0.8);
    cymbal(cue, 0.17);
    run(cue, [22, 26, 29, 34], 0.35, 0.1);
  },
  drumroll(cue: Cue): void {
    const seconds = drumrollMs / 1000;
    for (let at = 0; at < seconds - 0.05; at += 0.05) snare(cue, at, 0.06 + (0.2 * at) / seconds);
  },
  score(cue: Cue): void {
    run(cue, [19, 24], 0, 0.07);
  },
  bust(cue: Cue): void {
    horn(cue, -5, 0, 0.16);
    horn(cue, -7, 0.3, 0.5, -3);
  },
  alert(cue: Cue): void {
    run(cue, [16, 21, 16, 21], 0, 0.14);
  },
} as const;

export type Sound = keyof typeof tunes;
