export const baudRate = 115_200;
export const maxLineBytes = 128;
const slotCount = 6;

/** A die's top face, or null for an empty slot. */
export type Slot = 1 | 2 | 3 | 4 | 5 | 6 | null;

export const lights = ['off', 'on', 'blink'] as const;
export type Light = (typeof lights)[number];

export interface Greeting {
  readonly id: string;
  readonly bell: boolean;
  readonly tray: boolean;
}

export type Message =
  | ({ readonly kind: 'hello' } & Greeting)
  | { readonly kind: 'roll'; readonly slots: readonly Slot[] }
  | { readonly kind: 'bell' | 'call' | 'cocked' | 'ping' | 'bad-roll' };

/** Why a line meant nothing. */
export type Fault = 'noise' | 'too-long' | 'wrong-checksum' | 'no-checksum' | 'unknown';

export interface Sentence {
  /** In upper case. */
  readonly words: readonly string[];
  readonly checked: boolean;
}

const bareWords = ['bell', 'call', 'cocked', 'ping'] as const;

function checksum(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum ^= text.charCodeAt(index);
  return sum;
}

export function withChecksum(text: string): string {
  return `${text}*${checksum(text).toString(16).toUpperCase().padStart(2, '0')}`;
}

export function isNoise(text: string): boolean {
  return /[^\t -~]/.test(text);
}

/** The words of a line in either direction, once its checksum, if any, has been checked. */
export function readSentence(line: string): Sentence | Fault {
  if (isNoise(line)) return 'noise';
  const [, body = line, sum] = /^(.*)\*([\da-f]{2})\s*$/i.exec(line) ?? [];
  if (sum !== undefined && Number.parseInt(sum, 16) !== checksum(body)) return 'wrong-checksum';
  return { words: body.trim().toUpperCase().split(/\s+/), checked: sum !== undefined };
}

function readRoll(words: readonly string[]): Message {
  if (words.length === 0 || words.length > slotCount || !words.every((word) => /^[1-6-]$/.test(word))) {
    return { kind: 'bad-roll' };
  }
  return { kind: 'roll', slots: words.map((word) => (word === '-' ? null : (Number(word) as Slot))) };
}

function readGreeting([name, version = '', id, ...rest]: readonly string[]): Message | null {
  // A later version may add words, which are ignored like any that we don't know.
  if (name !== 'HEADTABLE' || !/^[1-9]\d*$/.test(version) || id === undefined) return null;
  const parts = rest.flatMap((word) => word.split(','));
  return { kind: 'hello', id, bell: parts.includes('BELL'), tray: parts.includes('TRAY') };
}

/** What a device's words mean, or null for a line that we don't know. */
export function readMessage([first = '', ...rest]: readonly string[]): Message | null {
  if (first === 'ROLL') return readRoll(rest);
  if (first === 'HELLO') return readGreeting(rest);
  const kind = bareWords.find((word) => word === first.toLowerCase());
  // "Bell ready" in a sketch's start-up message must not ring.
  return kind && rest.length === 0 ? { kind } : null;
}
