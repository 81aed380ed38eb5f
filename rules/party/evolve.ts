import type { GameTypes } from '../core/game.ts';
import type { ItemUses } from '../core/list-money.ts';
import type { PictureId } from '../core/pictures.ts';
import type { LedgerEvent } from './ledger/ledger.ts';
import { evolveLedger } from './ledger/ledger.ts';
import type { Sponsor } from './looks/decor.ts';
import type { Look } from './looks/look.ts';
import type { OnScreen } from './on-screen.ts';
import type { ClubLink, Party } from './party.ts';
import type { PrizeEvent } from './prizes/prizes.ts';
import { evolvePrizes, undoPrizes } from './prizes/prizes.ts';
import type { RaffleEvent } from './raffles/raffle.ts';
import { evolveRaffles } from './raffles/raffle.ts';
import type { RosterEvent } from './roster/roster.ts';
import { evolveRoster, gameGuests } from './roster/roster.ts';

// These are the saved format: add to them, and never change what one means.
export type PartyEvent =
  | RosterEvent
  | LedgerEvent
  | PrizeEvent
  | RaffleEvent
  | { readonly type: 'check-in-opened'; readonly setup: GameTypes['setup'] }
  | { readonly type: 'seats-drawn' }
  | { readonly type: 'sum-told'; readonly prize: string; readonly cents: number }
  /** A list's changes lie between the first two. */
  | { readonly type: 'list-begun' | 'list-taken' | 'list-undone' }
  | { readonly type: 'item-uses-set'; readonly itemUses: ItemUses }
  | { readonly type: 'look-set'; readonly look: Look }
  | { readonly type: 'sponsors-set'; readonly sponsors: readonly Sponsor[] }
  | { readonly type: 'photo-set'; readonly photo: PictureId | null }
  | { readonly type: 'club-link-set'; readonly clubLink: ClubLink }
  /** The one that is never written to the log. */
  | { readonly type: 'screen-changed'; readonly change: Partial<OnScreen> };

/** The party's own, or its game's. */
export type AnyEvent = GameTypes['event'];

// Part of the saved format: it is as long as the longest trail that a game lends.
const trailLength = 60;

/** The id of the step that the host's undo would take back; 0 for none. */
export function latestStep({ game, state }: Party): number {
  return game.undoSteps?.latest(state) ?? 0;
}

function afterPrizeEvent(party: Party, event: PrizeEvent): Partial<Party> {
  const { prizes, roster, ledger } = party;
  const step = latestStep(party);
  const isNewStep = step > 0 && party.trail.at(-1)?.step !== step;
  return {
    prizes: evolvePrizes(prizes, event),
    trail: isNewStep ? [...party.trail.slice(1 - trailLength), { step, before: prizes }] : party.trail,
    atShowing:
      prizes.showings.size === 0 || event.type === 'prize-plan-set' ? { roster, ledger } : party.atShowing,
  };
}

function afterGameEvent(party: Party, event: AnyEvent): Partial<Party> {
  const { game, trail, prizes } = party;
  const state = game.evolve(party.state, event);
  const latest = trail.at(-1);
  return game.undoSteps?.isUndo(event) && latest?.step === latestStep(party)
    ? { state, prizes: undoPrizes(prizes, latest.before), trail: trail.slice(0, -1) }
    : { state };
}

function changesBy(party: Party, event: PartyEvent): Partial<Party> {
  switch (event.type) {
    case 'roster-set':
    case 'people-added':
    case 'people-changed':
    case 'players-joined': {
      const roster = evolveRoster(party.roster, event);
      return {
        roster,
        state: roster.players ? party.game.seating.withGuests(party.state, gameGuests(roster)) : party.state,
      };
    }
    case 'ledger-set':
    case 'lines-added':
    case 'line-settled':
    case 'seats-marked':
    case 'goal-set':
      return { ledger: evolveLedger(party.ledger, event) };
    case 'prize-plan-set':
    case 'prize-picked':
    case 'prize-shown':
    case 'prize-called':
    case 'picks-dropped':
    case 'own-count-set':
      return afterPrizeEvent(party, event);
    case 'raffle-opened':
    case 'raffle-drawn':
    case 'raffle-cancelled':
      return { raffles: evolveRaffles(party.raffles, event) };
    case 'check-in-opened':
      return { waiting: event.setup, beganAtDoor: true };
    case 'seats-drawn':
      return { waiting: null };
    case 'sum-told':
      return { told: new Map(party.told).set(event.prize, event.cents) };
    case 'list-begun':
    case 'list-taken': {
      const after = { roster: party.roster, ledger: party.ledger };
      return {
        lastList: { before: (event.type === 'list-taken' && party.lastList?.before) || after, after },
      };
    }
    case 'list-undone':
      return { lastList: null };
    case 'item-uses-set':
      return { itemUses: event.itemUses };
    case 'look-set':
      return { decor: { ...party.decor, look: event.look } };
    case 'sponsors-set':
      return { decor: { ...party.decor, sponsors: event.sponsors } };
    case 'photo-set':
      return { decor: { ...party.decor, photo: event.photo } };
    case 'club-link-set':
      return { clubLink: event.clubLink };
    case 'screen-changed':
      return { onScreen: { ...party.onScreen, ...event.change } };
    default:
      return afterGameEvent(party, event satisfies never);
  }
}

/** Changes `own`, which nobody else may hold. A long log is read back through here, with no copy for each line. */
export function applyEvents<Whole extends Party>(own: Whole, events: readonly AnyEvent[]): Whole {
  for (const event of events) Object.assign(own, changesBy(own, event as PartyEvent));
  return own;
}

export function withEvents<Whole extends Party>(party: Whole, events: readonly AnyEvent[]): Whole {
  return events.length === 0 ? party : applyEvents({ ...party }, events);
}

export function isOfRecord({ type }: AnyEvent): boolean {
  return type !== 'screen-changed';
}

/** No table's view shows these. */
const awayFromTables: ReadonlySet<string> = new Set<PartyEvent['type']>([
  'lines-added',
  'line-settled',
  'seats-marked',
  'goal-set',
  'look-set',
  'sponsors-set',
]);

/** The one table whose view an event changes, `none`, or `all`. */
export function touchedBy(event: AnyEvent, { game, state }: Party): number | 'none' | 'all' {
  return awayFromTables.has(event.type) ? 'none' : game.views.touchedBy(event, state);
}
