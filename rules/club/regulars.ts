import { nameKey } from '../core/names.ts';
import type { Summary } from '../core/summary.ts';
import type { TimedMap } from '../core/timed-map.ts';
import { mergesIn, resolver, retiredKey, saidYes, subKey } from './choices.ts';
import type { BookedParty, Regular } from './views.ts';

/** The guests of a party who are people. */
export function peopleIn({ summary }: BookedParty): Summary['standings'] {
  return summary?.standings.filter(({ counts }) => !counts.computer) ?? [];
}

/** While cards are missing, the best of those that are in may not be the best of the night. */
export function hasAllTotals({ summary }: BookedParty): boolean {
  return (
    !summary?.cards?.unnamed &&
    (summary?.standings.every(({ uncounted, left }) => !uncounted || left) ?? false)
  );
}

/** A party's people under the names that the club knows them by. Two merged spellings there were two people, and stay so. */
export function knownIn(party: BookedParty, resolve: (name: string) => string): Summary['standings'] {
  const people = peopleIn(party);
  // With no name merged, as on most nights, there is nothing to tell apart.
  if (people.every(({ name }) => resolve(name) === name)) return people;
  const keys = people.map(({ name }) => nameKey(resolve(name)));
  const isDistinct = new Set(keys).size === keys.length;
  return people.map((guest, index) => {
    const isAlone = isDistinct || keys.indexOf(keys[index] ?? '') === keys.lastIndexOf(keys[index] ?? '');
    return isAlone ? { ...guest, name: resolve(guest.name) } : guest;
  });
}

/** Two names that were at one party are two people. */
export function playedTogether(
  parties: readonly BookedParty[],
  choices: TimedMap,
  names: readonly string[],
): boolean {
  const resolve = resolver(choices);
  return parties.some((party) => {
    const there = new Set(peopleIn(party).map(({ name }) => nameKey(resolve(name))));
    return names.every((name) => there.has(nameKey(name)));
  });
}

/** `parties` come newest first, so each guest has their latest spelling. Whoever first came as a sub is one, until the club says otherwise. */
export function regularsOf(parties: readonly BookedParty[], choices: TimedMap): Regular[] {
  const resolve = resolver(choices);

  const own = parties.filter(({ oneOff }) => !oneOff);
  // A night without a guest list has only its prizes' winners.
  const latest = own.find(({ summary }) => summary && !summary.atDoor && !summary.cards?.unnamed);
  const seats = (latest ? knownIn(latest, resolve) : []).map(({ id, name }) => {
    const member = latest?.summary?.subs[id];
    return [nameKey(member ? resolve(member) : name), id] as const;
  });
  const lastTime = new Map(seats);
  const regulars = new Map<string, Regular>();
  for (const party of own) {
    for (const { id, name } of knownIn(party, resolve)) {
      const key = nameKey(name);
      const known = regulars.get(key) ?? {
        name,
        aliases: [...mergesIn(choices).values()]
          .filter(([, into]) => nameKey(into) === key)
          .map(([from]) => from),
        nights: 0,
        lastTime: lastTime.get(key) ?? null,
        retired: Boolean(choices[retiredKey(name)]?.value),
      };
      const isSub = saidYes(choices, subKey(name)) ?? party.summary?.subs[id] !== undefined;
      regulars.set(key, { ...known, nights: known.nights + 1, isSub });
    }
  }
  return [...regulars.values()].sort((one, other) => other.nights - one.nights);
}
