import type { GuestId } from '../guests.ts';
import type { Night } from './night.ts';
import { type Prize, type PrizeKind, potOf, splitCents } from './prize-plan.ts';
import { buncoRollers, type Standing, standingsOf } from './standings.ts';

export interface Winner {
  readonly id: GuestId;
  readonly name: string;
  readonly cents: number;
}

export interface Award extends Prize {
  readonly cents: number;
  /** `open` waits for a roll-off or the draw; `unearned` for the host to give it to someone. */
  readonly status: 'won' | 'open' | 'unearned';
  readonly winners: readonly Winner[];
  /** Who has earned it, or is in its roll-off or draw. */
  readonly candidates: readonly GuestId[];
  /** The wins, Buncos and so on that earned it. */
  readonly count: number | null;
  readonly by: 'play' | 'host' | 'chance';
}

const measures = {
  wins: 'wins',
  buncos: 'buncos',
  babies: 'babyBuncos',
  losses: 'losses',
  points: 'points',
} as const;

function earners(
  night: Night,
  kind: PrizeKind,
  eligible: readonly Standing[],
): Pick<Award, 'candidates' | 'count'> {
  const ids = eligible.map(({ id }) => id);
  if (kind === 'draw') return { candidates: ids, count: null };
  if (kind === 'fuzzy-die') {
    const holder = buncoRollers(night).find((id) => ids.includes(id));
    return { candidates: holder === undefined ? [] : [holder], count: null };
  }
  const measure = measures[kind];
  const count = Math.max(0, ...eligible.map((standing) => standing[measure]));
  const best = eligible.filter((standing) => count > 0 && standing[measure] === count);
  return { candidates: best.map(({ id }) => id), count };
}

function award(night: Night, prize: Prize & { cents: number }, excluded: ReadonlySet<GuestId>): Award {
  const standings = standingsOf(night);
  const eligible = standings.filter(({ id, canWin }) => canWin && !excluded.has(id));
  const earned = earners(night, prize.kind, eligible);
  const { candidates } = earned;
  const give = (ids: readonly GuestId[], by: Award['by']): Award => {
    const takers = standings.filter(({ id }) => ids.includes(id));
    const parts = splitCents(
      prize.cents,
      takers.map(() => 1),
    );
    const winners = takers.map(({ id, name }, index) => ({ id, name, cents: parts[index] ?? 0 }));
    return { ...prize, ...earned, status: winners.length > 0 ? 'won' : 'unearned', winners, by };
  };

  const pick = night.picks[prize.kind];
  // A later correction can take a roll-off's winner out of the tie.
  if (pick && (pick.by === 'host' || pick.guests.every((id) => candidates.includes(id)))) {
    return give(pick.guests, pick.by);
  }
  const byChance = prize.kind === 'draw' || night.prizePlan.ties === 'roll-off';
  if (byChance && candidates.length > 1)
    return { ...prize, ...earned, status: 'open', winners: [], by: 'chance' };
  return give(candidates, 'play');
}

/** What one person stands to take from an award. The host's word goes before all else. */
function worth({ by, cents, share, winners }: Award): number {
  return by === 'host' ? Number.MAX_VALUE : (cents || share) / Math.max(1, winners.length);
}

/** Every prize, in the order of the ceremony: the smallest first. */
export function awardsOf(night: Night): Award[] {
  const { prizePlan } = night;
  const { prizeCents } = potOf(prizePlan, night.guests.length);
  const prizes = prizePlan.prizes.map((prize, index) => ({ ...prize, cents: prizeCents[index] ?? 0 }));
  const given: Award[] = [];
  const haveWon = new Set<GuestId>();

  // The most valuable goes first, so that with one prize a person it is the larger that they keep.
  let left = prizes.filter(({ kind }) => kind !== 'draw');
  while (left.length > 0) {
    const next = left
      .map((prize) => award(night, prize, prizePlan.onePerPerson ? haveWon : new Set()))
      .reduce((best, other) => (worth(other) > worth(best) ? other : best));
    given.push(next);
    for (const id of next.status === 'open' ? next.candidates : next.winners.map((winner) => winner.id)) {
      haveWon.add(id);
    }
    left = left.filter(({ kind }) => kind !== next.kind);
  }

  const inPlanOrder = prizes.map(
    (prize) => given.find(({ kind }) => kind === prize.kind) ?? award(night, prize, haveWon),
  );
  return inPlanOrder.toReversed().toSorted((one, other) => one.share - other.share);
}
