/** Where a sound goes, and when it begins on that context's clock. */
export interface Cue {
  readonly context: BaseAudioContext;
  readonly output: AudioNode;
  readonly start: number;
}

/** An exponential ramp cannot reach zero. */
const silence = 0.0001;

/** Pitches are in semitones from middle C. */
function hertz(pitch: number): number {
  return 261.63 * 2 ** (pitch / 12);
}

/** A volume that rises to `level`, holds for `held` seconds, and has died away after `lasts`. */
function swell(
  { context, output, start }: Cue,
  at: number,
  level: number,
  lasts: number,
  held = 0,
): GainNode {
  const volume = context.createGain();
  const attack = held > 0 ? 0.025 : 0.003;
  volume.gain.setValueAtTime(0, start + at);
  volume.gain.linearRampToValueAtTime(level, start + at + attack);
  volume.gain.setValueAtTime(level, start + at + attack + held);
  volume.gain.exponentialRampToValueAtTime(silence, start + at + lasts);
  volume.connect(output);
  return volume;
}

function wave(cue: Cue, type: OscillatorType, frequency: number, at: number, lasts: number): OscillatorNode {
  const oscillator = cue.context.createOscillator();
  oscillator.type = type;
  oscillator.frequency.setValueAtTime(frequency, cue.start + at);
  oscillator.start(cue.start + at);
  oscillator.stop(cue.start + at + lasts);
  return oscillator;
}

/** Each is a multiple of the pitch, a loudness and a length. Two that nearly agree make a bell shimmer. */
type Overtones = readonly (readonly [ratio: number, level: number, lasts: number])[];

const brassBell: Overtones = [
  [1, 0.2, 2.6],
  [1.004, 0.12, 2.3],
  [2.42, 0.11, 1.3],
  [4.1, 0.06, 0.6],
  [6.3, 0.035, 0.2],
];
const chimeBar: Overtones = [
  [1, 0.24, 0.9],
  [2.76, 0.05, 0.25],
];

function strike(cue: Cue, overtones: Overtones, pitch: number, at: number): void {
  for (const [ratio, level, lasts] of overtones) {
    wave(cue, 'sine', hertz(pitch) * ratio, at, lasts).connect(swell(cue, at, level, lasts));
  }
}

export function bell(cue: Cue, at: number): void {
  strike(cue, brassBell, 28, at);
}

export function chime(cue: Cue, pitch: number, at: number): void {
  strike(cue, chimeBar, pitch, at);
}

/** Two reeds a little out of tune, which brighten as they are blown. `slide` bends the note, in semitones. */
export function horn(cue: Cue, pitch: number, at: number, held: number, slide = 0): void {
  const lasts = held + 0.3;
  const tone = cue.context.createBiquadFilter();
  tone.frequency.setValueAtTime(hertz(pitch) * 1.5, cue.start + at);
  tone.frequency.linearRampToValueAtTime(hertz(pitch) * 6, cue.start + at + 0.06);
  tone.frequency.linearRampToValueAtTime(hertz(pitch) * 3, cue.start + at + lasts);
  tone.connect(swell(cue, at, 0.075, lasts, held));
  for (const tuning of [0.997, 1.003]) {
    const reed = wave(cue, 'sawtooth', hertz(pitch) * tuning, at, lasts);
    reed.frequency.linearRampToValueAtTime(hertz(pitch + slide) * tuning, cue.start + at + lasts);
    reed.connect(tone);
  }
}

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

function hissFor(context: BaseAudioContext): AudioBuffer {
  const known = hisses.get(context);
  if (known) return known;
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  hisses.set(context, hiss);
  return hiss;
}

function rattle(cue: Cue, above: number, at: number, level: number, lasts: number): void {
  const source = cue.context.createBufferSource();
  const tone = cue.context.createBiquadFilter();
  source.buffer = hissFor(cue.context);
  source.loop = true;
  tone.type = 'highpass';
  tone.frequency.value = above;
  source.connect(tone).connect(swell(cue, at, level, lasts));
  source.start(cue.start + at, at % 1);
  source.stop(cue.start + at + lasts);
}

export function snare(cue: Cue, at: number, level: number): void {
  rattle(cue, 900, at, level, 0.16);
  wave(cue, 'triangle', 185, at, 0.1).connect(swell(cue, at, level, 0.1));
}

export function cymbal(cue: Cue, at: number): void {
  rattle(cue, 5000, at, 0.13, 2);
}
