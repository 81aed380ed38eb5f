import { countFaces } from '#rules/core/dice.ts';
import type { BuncoEvent } from './events.ts';
import { evolveNight } from './evolve-night.ts';
import type { Night } from './night.ts';
import { evolveQuestions } from './questions.ts';
import { isFeat } from './roll.ts';
import { type BuncoState, epochOf, type FeatMoment, type RingMoment } from './state.ts';
import type { Entry } from './table.ts';

// Part of the saved format: a shorter trail could not replay an old party's undos.
const trailLength = 60;
const momentsKept = 12;
const throwsKept = 4;

function announce(state: BuncoState, moment: Omit<FeatMoment, 'id'> | Omit<RingMoment, 'id'>): BuncoState {
  const id = state.lastMoment + 1;
  return { ...state, lastMoment: id, moments: [...state.moments.slice(1 - momentsKept), { id, ...moment }] };
}

function noteThrow(state: BuncoState, night: Night, table: number, { action, outcome }: Entry): BuncoState {
  if (action.kind !== 'roll' || outcome?.seat === undefined) return { ...state, night };
  const { faces } = action;
  const id = state.lastMoment + 1;
  const player = night.round.tables[table - 1]?.seats[outcome.seat] ?? 0;
  const throws = state.throws.slice();
  const latest = throws[table]?.slice(1 - throwsKept) ?? [];
  latest.push({ id, kind: 'throw', table, faces, roll: outcome.kind, player });
  throws[table] = latest;
  const { app, real } = state.fairness;
  const fairness = action.virtual
    ? { app: countFaces(app, faces), real }
    : { app, real: countFaces(real, faces) };
  return { ...state, night, lastMoment: id, throws, fairness };
}

function noteFeat(state: BuncoState, table: number, { outcome, credit }: Entry): BuncoState {
  if (!outcome || outcome.points === 0 || !isFeat(outcome.kind)) return state;
  return announce(state, { kind: outcome.kind, table, guest: credit?.guest ?? null });
}

export function evolve(before: BuncoState, event: BuncoEvent): BuncoState {
  // Nearly every line of a long log is these two, so each makes only one copy.
  if (event.type === 'step') {
    const id = before.lastStep + 1;
    const trail = before.trail.slice(1 - trailLength);
    trail.push({ id, event, before: before.night });
    return { ...before, lastStep: id, trail };
  }
  const evolved = evolveNight(before.night, event);
  if (event.type === 'entered')
    return noteFeat(noteThrow(before, evolved, event.table, event.entry), event.table, event.entry);
  const state = { ...before, night: evolved };
  switch (event.type) {
    case 'undone': {
      const { guests, presences } = state.night;
      const night = { ...(state.trail.at(-1)?.before ?? state.night), guests, presences };
      return { ...state, night, trail: state.trail.slice(0, -1) };
    }
    case 'overridden':
      return { ...state, epochs: { ...state.epochs, [event.table]: epochOf(state, event.table) + 1 } };
    case 'resumed':
      return { ...state, resumedIn: state.lastStep };
    case 'asked':
      return {
        ...state,
        lastQuestion: event.question.id,
        questions: evolveQuestions(state.questions, event),
      };
    case 'answered':
    case 'withdrawn':
      return { ...state, questions: evolveQuestions(state.questions, event) };
    case 'timed-out':
      return { ...state, timedOutAt: state.night.round.endsAt };

    case 'rang': {
      const chimes = state.chimes + Number(event.effect === 'end' && !event.byDevice);
      const calledEntry =
        event.effect === 'call' ? (state.night.round.tables[0]?.entries.at(-1)?.id ?? 0) : state.calledEntry;
      return announce(
        { ...state, chimes, calledEntry },
        { kind: 'ring', effect: event.effect, heard: event.heard },
      );
    }
    case 'cheered':
      return announce(state, { kind: 'bunco', table: null, guest: null });
    case 'credited': {
      const { guest, feat, change, fromCards } = event.credit;
      if (fromCards || change < 0 || !isFeat(feat)) return state;
      const table = state.night.round.tables.find(({ seats }) => seats.includes(guest))?.number ?? null;
      return announce(state, { kind: feat, table, guest });
    }
    default:
      return state;
  }
}
