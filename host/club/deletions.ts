import { deletedKey } from '#rules/club/choices.ts';
import { groupBy } from '#rules/core/group-by.ts';
import { memoize } from '#rules/core/memoize.ts';
import type { TimedMap } from '#rules/core/timed-map.ts';
import { newestOf, withChoices } from '#rules/core/timed-map.ts';
import type { PartyWithLength, Store } from '../store/store.ts';
import type { Book } from './read-book.ts';
import { marksOf } from './same-party.ts';

/** When each party was opened that has ever been deleted, which spares reading the others' logs. */
const everDeleted = memoize((choices: TimedMap): Set<number> => {
  const prefix = deletedKey('');
  return new Set(
    Object.keys(choices).flatMap((key) =>
      key.startsWith(prefix) ? Number.parseInt(key.slice(prefix.length), 10) : [],
    ),
  );
});

/** The latest word on whether a party is deleted. */
export function deletionOf(
  store: Store,
  party: PartyWithLength,
  choices: TimedMap,
): TimedMap[string] | undefined {
  if (!everDeleted(choices).has(party.openedAt)) return undefined;
  return marksOf(store, party)
    .flatMap((mark) => choices[deletedKey(mark)] ?? [])
    .sort((one, other) => other.at - one.at)[0];
}

/** Both laptops' choices. Where each deleted another version of a party and kept one, the later deletion alone stands. */
export function withOneVersionLeft(
  store: Store,
  inFile: Book['parties'],
  ours: TimedMap,
  theirs: TimedMap,
): TimedMap {
  let joined = newestOf(ours, theirs);
  for (const [openedAt, versions] of groupBy(store.withLengths(), (party) => party.openedAt)) {
    const deletedIn = (choices: TimedMap): PartyWithLength[] =>
      versions.filter((party) => deletionOf(store, party, choices)?.value);
    if (versions.length < 2 || deletedIn(joined).length < versions.length) continue;
    const eachKeptOne =
      inFile.some((party) => party.openedAt === openedAt) &&
      [ours, theirs].every((own) => deletedIn(own).length < versions.length);
    const timeOf = (party: PartyWithLength): number => deletionOf(store, party, joined)?.at ?? 0;
    const [first] = versions.toSorted((one, other) => timeOf(one) - timeOf(other));
    if (eachKeptOne && first)
      joined = withChoices(
        joined,
        Object.fromEntries(marksOf(store, first).map((mark) => [deletedKey(mark), false])),
        timeOf(first),
      );
  }
  return joined;
}
