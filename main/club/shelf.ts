import type { BookedParty, PartyLine } from '../../rules/club/views.ts';
import type { GameName, Summary } from '../../rules/game.ts';
import { replayParty } from '../party/party.ts';
import type { Referee } from '../party/referee.ts';
import type { SavedParty, Store } from '../store/store.ts';

/** The saved parties with their results, each worked out from its log once. */
export class Shelf {
  private readonly known = new Map<string, { readonly length: number; readonly summary: Summary | null }>();

  constructor(
    private readonly store: Store,
    private readonly referee: Referee,
  ) {}

  /** The newest first. */
  all(): BookedParty[] {
    return this.store.parties().map((saved) => ({
      id: saved.id,
      game: saved.game as GameName,
      openedAt: saved.openedAt,
      year: new Date(saved.openedAt).getFullYear(),
      deleted: saved.deletedAt !== null,
      summary: this.summaryOf(saved),
    }));
  }

  kept(): BookedParty[] {
    return this.all().filter(({ deleted }) => !deleted);
  }

  private summaryOf(saved: SavedParty): Summary | null {
    const length = this.store.logLength(saved.id);
    const known = this.known.get(saved.id);
    if (known?.length === length) return known.summary;
    const summary = this.read(saved);
    this.known.set(saved.id, { length, summary });
    return summary;
  }

  private read(saved: SavedParty): Summary | null {
    try {
      const open = this.referee.party;
      const { game, state } = open?.id === saved.id ? open : replayParty(this.store, saved);
      return game.summary(state);
    } catch {
      // One damaged night must not close the whole book.
      return null;
    }
  }
}

export function partyLine({ summary, ...party }: BookedParty): PartyLine {
  if (!summary) return { ...party, title: '', status: 'damaged', guestCount: 0, winners: [] };
  const { title, finished, standings } = summary;
  const winners = standings.filter(({ place, score }) => finished && place === 1 && score > 0);
  return {
    ...party,
    title,
    status: finished ? 'finished' : 'unfinished',
    guestCount: standings.length,
    winners: winners.map(({ name }) => name),
  };
}
