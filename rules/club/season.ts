import type { GameName } from '../game.ts';
import { keyOf, peopleIn, resolver } from './regulars.ts';
import type { ClubNotes } from './schemas.ts';
import type { BookedParty, Season, SeasonRecord, SeasonRow } from './views.ts';

export type SeasonCount = 'wins' | 'losses' | 'buncos' | 'babyBuncos' | 'score' | 'bestTurn' | 'busts';

interface Measures {
  /** Added up over the season. */
  readonly totals: readonly SeasonCount[];
  /** The best in one night. */
  readonly records: readonly SeasonCount[];
  readonly rankBy: (row: Omit<SeasonRow, 'place'>) => number;
}

const race: Measures = {
  totals: ['score', 'busts'],
  records: ['score', 'bestTurn'],
  rankBy: (row) => row.nightsWon,
};

export const seasonMeasures: Readonly<Record<GameName, Measures>> = {
  bunco: {
    totals: ['wins', 'losses', 'buncos', 'babyBuncos'],
    records: ['wins', 'buncos', 'babyBuncos'],
    rankBy: (row) => row.totals.wins ?? 0,
  },
  farkle: race,
  blisters: race,
};

interface Showing {
  readonly name: string;
  readonly at: number;
  readonly won: boolean;
  readonly counts: Readonly<Record<string, number>>;
}

function recordIn(showings: readonly Showing[], count: SeasonCount): SeasonRecord {
  const value = showings.reduce((best, { counts }) => Math.max(best, counts[count] ?? 0), 0);
  return {
    count,
    value,
    holders: showings.filter(({ counts }) => counts[count] === value).map(({ name, at }) => ({ name, at })),
  };
}

/** Standings and records over one game's finished parties, of a year or of all time. */
export function seasonOf(
  parties: readonly BookedParty[],
  notes: ClubNotes,
  game: GameName,
  year: number | null,
): Season {
  const { totals, records, rankBy } = seasonMeasures[game];
  const resolve = resolver(notes);
  const showings = parties
    .filter((party) => party.game === game && party.summary?.finished && (year ?? party.year) === party.year)
    .flatMap((party) =>
      peopleIn(party).map(({ name, place, score, counts }) => ({
        name: resolve(name),
        at: party.openedAt,
        won: place === 1 && score > 0,
        counts: { ...counts, score },
      })),
    );

  const byGuest = new Map<string, Showing[]>();
  for (const showing of showings) {
    const key = keyOf(showing.name);
    byGuest.set(key, [...(byGuest.get(key) ?? []), showing]);
  }
  const rows = [...byGuest.values()]
    .map((own) => ({
      name: own[0]?.name ?? '',
      nights: own.length,
      nightsWon: own.filter(({ won }) => won).length,
      totals: Object.fromEntries(
        totals.map((count) => [count, own.reduce((sum, { counts }) => sum + (counts[count] ?? 0), 0)]),
      ),
    }))
    .sort((one, other) => rankBy(other) - rankBy(one));
  const scores = rows.map(rankBy);
  return {
    rows: rows.map((row) => ({ ...row, place: scores.indexOf(rankBy(row)) + 1 })),
    records: records.map((count) => recordIn(showings, count)).filter(({ value }) => value > 0),
  };
}
