import type { GameName } from '../core/game.ts';
import { memoize } from '../core/memoize.ts';
import { nameKey } from '../core/names.ts';
import type { TimedMap } from '../core/timed-map.ts';

// All that the host has chosen for the club is one timed map, under these keys. Null takes a choice back.

/** The spelling, and the name that it was merged into. */
export const mergedKey = (name: string): string => `merged/${nameKey(name)}`;
/** The name of one who is not offered at set-up. */
export const retiredKey = (name: string): string => `retired/${nameKey(name)}`;
export const subKey = (name: string): string => `sub/${nameKey(name)}`;
export const staysKey = (name: string): string => `stays/${nameKey(name)}`;
/** A party's time of opening is the same on every laptop, and its id may not be. */
export const oneOffKey = (openedAt: number): string => `one-off/${openedAt}`;
export const deletedKey = (mark: string): string => `deleted/${mark}`;
/** Of a party that went differently on two laptops, a line that only the version that counts has. */
export const versionKey = (openedAt: number): string => `version/${openedAt}`;
export const customKey = (name: keyof Customs): string => `custom/${name}`;
/** The rules and prizes that the club's next party starts from. */
export const setupKey = (game: GameName): string => `setup/${game}`;
/** The pitches of the club's own bell. */
export const bellKey = 'bell';

/** Undefined until the club has said. */
export function saidYes(choices: TimedMap, key: string): boolean | undefined {
  const { value } = choices[key] ?? {};
  return typeof value === 'boolean' ? value : undefined;
}

export type Merge = readonly [from: string, into: string];

/** Each spelling with the name that it stands for in the end. Of two merges that go opposite ways, the older falls. */
export const mergesIn = memoize((choices: TimedMap): ReadonlyMap<string, Merge> => {
  const newestFirst = Object.entries(choices)
    .filter(([key]) => key.startsWith(mergedKey('')))
    .sort(([oneKey, one], [otherKey, other]) => other.at - one.at || (oneKey < otherKey ? 1 : -1));
  const merges = new Map<string, Merge>();
  for (const [, { value }] of newestFirst) {
    const [from, target]: unknown[] = Array.isArray(value) ? value : [];
    if (typeof from !== 'string' || typeof target !== 'string') continue;
    const into = merges.get(nameKey(target))?.[1] ?? target;
    if (nameKey(into) === nameKey(from)) continue;
    for (const [key, [earlier, to]] of merges)
      if (nameKey(to) === nameKey(from)) merges.set(key, [earlier, into]);
    merges.set(nameKey(from), [from, into]);
  }
  return merges;
});

/** Gives the name that a spelling stands for. */
export function resolver(choices: TimedMap): (name: string) => string {
  const merges = mergesIn(choices);
  return (name) => (merges.size > 0 && merges.get(nameKey(name))?.[1]) || name;
}

/** The keys of the names of those who keep their tables, under every spelling. */
export const stayersIn = memoize((choices: TimedMap): string[] => {
  const marked = Object.keys(choices)
    .filter((key) => key.startsWith(staysKey('')) && saidYes(choices, key))
    .map((key) => key.slice(staysKey('').length));
  const spellings = [...mergesIn(choices)].filter(([, [, into]]) => marked.includes(nameKey(into)));
  return [...marked, ...spellings.map(([key]) => key)];
});

export const subsCountings = ['herself', 'member', 'nobody'] as const;

export interface Customs {
  /** The month in which a season begins; 1 is January. */
  readonly firstMonth: number;
  /** Whose night a sub's is, in the season. */
  readonly subsCountFor: (typeof subsCountings)[number];
}

export function customsOf(choices: TimedMap): Customs {
  const [firstMonth, subsCountFor] = [
    choices[customKey('firstMonth')]?.value,
    choices[customKey('subsCountFor')]?.value,
  ];
  return {
    firstMonth: /^([1-9]|1[0-2])$/.test(String(firstMonth)) ? Number(firstMonth) : 1,
    subsCountFor: subsCountings.find((each) => each === subsCountFor) ?? 'herself',
  };
}

/** Of the party that was opened then, or with no time of those to come. */
export const currencyKey = (openedAt?: number): string =>
  openedAt === undefined ? 'currency' : `currency/${openedAt}`;
