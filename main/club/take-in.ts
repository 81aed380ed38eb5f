import { createHash } from 'node:crypto';
import type { Taken } from '../../rules/club/views.ts';
import type { Store } from '../store/store.ts';
import { type BookParty, linesOf, readLine } from './book-file.ts';

export interface Arrival {
  /** Its id on this laptop. */
  readonly id: string;
  readonly outcome: Exclude<keyof Taken, 'newer'>;
}

/** The first of their lines that differs from ours, if any does. A damaged line of ours differs. */
function firstDifference(store: Store, { id, log }: BookParty): number | undefined {
  let position = 0;
  try {
    for (const line of linesOf(store, id)) {
      if (position === log.length) break;
      if (line !== log[position]) return position;
      position++;
    }
    return undefined;
  } catch {
    return position;
  }
}

/** Saves what this laptop lacks of a party, and never changes what it has. Call it within one commit. */
export function takeIn(store: Store, party: BookParty): Arrival {
  const { id, game, openedAt, log } = party;
  const ours = store.logLength(id);
  const difference = firstDifference(store, party);
  if (difference !== undefined) {
    // Named for where the two part, so that the same file finds the same copy next time.
    const copyId = createHash('sha256').update(`${id}\n${log[difference]}`).digest('hex').slice(0, 32);
    const copy = takeIn(store, { ...party, id: copyId });
    return copy.outcome === 'added' ? { ...copy, outcome: 'forked' } : copy;
  }
  if (ours >= log.length) return { id, outcome: 'known' };
  if (ours === 0) store.addParty({ id, game, openedAt, deletedAt: null });
  for (let position = ours; position < log.length; position++) {
    store.append(id, position, [readLine(log[position] ?? '')]);
  }
  return { id, outcome: ours === 0 ? 'added' : 'extended' };
}
