import type { GuestId } from '../guests.ts';
import { type Award, awardsOf } from './awards.ts';
import type { Draft, Verdict } from './draft.ts';
import { refuse } from './refusals.ts';
import type { CommandOf } from './schemas.ts';

function settleByChance(draft: Draft, { kind, candidates }: Award, winner?: GuestId): void {
  const guest = winner ?? candidates[draft.context.random(candidates.length)];
  if (guest !== undefined)
    draft.add({ type: 'prize-picked', prize: kind, pick: { by: 'chance', guests: [guest] } });
}

export function settlePrize(draft: Draft, { prize, guest }: CommandOf<'settle-prize'>): Verdict {
  if (draft.phase !== 'finished') return refuse('not-finished');
  const award = awardsOf(draft.night).find(({ kind, status }) => kind === prize && status === 'open');
  if (!award) return refuse('no-such-prize');
  if (guest !== undefined && !award.candidates.includes(guest)) return refuse('no-such-guest');
  draft.begin('prize');
  settleByChance(draft, award, guest);
  return undefined;
}

export function assignPrize(draft: Draft, { prize, guests }: CommandOf<'assign-prize'>): Verdict {
  const { night } = draft;
  if (draft.phase !== 'finished') return refuse('not-finished');
  if (!night.prizePlan.prizes.some(({ kind }) => kind === prize)) return refuse('no-such-prize');
  const known = new Set(night.guests.map(({ id }) => id));
  if (!guests.every((guest) => known.has(guest))) return refuse('no-such-guest');
  draft.begin('prize');
  draft.add({ type: 'prize-picked', prize, pick: guests.length > 0 ? { by: 'host', guests } : undefined });
  return undefined;
}

export function showPrize(draft: Draft, { shown }: CommandOf<'show-prize'>): Verdict {
  if (draft.phase !== 'finished') return refuse('not-finished');
  const awards = awardsOf(draft.night);
  if (shown !== null && shown > awards.length + 1) return refuse('no-such-prize');
  // A roll-off's losers are in the draw, and in line for the smaller prizes, which are shown first.
  const losersMayWin = draft.night.prizePlan.onePerPerson || awards.some(({ kind }) => kind === 'draw');
  const awaitsRollOff = awards.some(({ kind, status }) => kind !== 'draw' && status === 'open');
  if (shown && losersMayWin && awaitsRollOff) return refuse('roll-off-first');
  draft.begin('ceremony');
  draft.add({ type: 'ceremony-set', shown });
  const draw = awards.slice(0, shown ?? 0).find(({ kind, status }) => kind === 'draw' && status === 'open');
  if (draw) settleByChance(draft, draw);
  return undefined;
}
