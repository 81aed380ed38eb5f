import type { Summary } from '../game.ts';
import type { GuestId } from '../guests.ts';
import { remember } from '../remember.ts';
import { type Night, shownRound } from './night.ts';
import { buncoRollers, dieHolders, standingsOf } from './standings.ts';

/** A count that puts guests in this order: the first has the most, and anyone not in it has none. */
function inLine(guests: readonly GuestId[]): (guest: GuestId) => number {
  const counts = new Map(guests.toReversed().map((guest, index) => [guest, index + 1]));
  return (guest) => counts.get(guest) ?? 0;
}

export const summaryOf = remember((night: Night): Summary => {
  const rollers = buncoRollers(night);
  const heldLast = inLine(dieHolders(night));
  const buncoLast = inLine(rollers);
  const buncoFirst = inLine(rollers.toReversed());
  return {
    title: night.title,
    finished: night.finished,
    tableCount: shownRound(night).tables.length,
    standings: standingsOf(night).map(({ id, name, place, left, canWin, ...counts }) => {
      const { wins, losses } = counts;
      // Someone who never played is not as good as even.
      const evenness = wins + losses === 0 ? 0 : night.played.length + 1 - Math.abs(wins - losses);
      return {
        id,
        name,
        place,
        left,
        canWin,
        score: wins,
        counts: {
          ...counts,
          evenness,
          heldLast: heldLast(id),
          buncoFirst: buncoFirst(id),
          buncoLast: buncoLast(id),
        },
      };
    }),
  };
});
