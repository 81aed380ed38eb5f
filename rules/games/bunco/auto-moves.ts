import { headTable } from '#rules/core/devices.ts';
import type { AutoMove } from '#rules/core/game.ts';
import { stampNow } from './devices.ts';
import { phaseOf } from './night.ts';
import { mustRing } from './play.ts';
import { headMustRing } from './rounds.ts';
import type { BuncoCommand } from './schemas.ts';
import { isGhost } from './seats.ts';
import type { BuncoState } from './state.ts';
import { playOf, type Table } from './table.ts';

type Move = AutoMove<BuncoCommand>;

/** Long enough for the last throw to land and be read. */
const throwPauseMs = 3000;
const callPauseMs = 2800;
const demoPausesMs = { seating: 9000, ring: 4000 };

export function tableMove(state: BuncoState, table: Table, forEveryone: boolean): Move[] {
  if (table.way !== 'virtual') return [];
  const play = playOf(table);
  if (!forEveryone && !isGhost(table.seats[play.holder])) return [];
  const at = stampNow(state, table.number);
  const key = `${at.round}/${at.table}/${at.epoch}/${table.entries.at(-1)?.id}`;
  if (play.waiting) return [{ key, delayMs: callPauseMs, command: { type: 'call', at } }];
  if (play.stage === 'stopped') return [{ key, delayMs: callPauseMs, command: { type: 'done', at } }];
  if (play.stage === 'decided' || mustRing(play, state.night.rules, table.number === headTable)) return [];
  // A little apart, so that tables do not throw in step.
  return [{ key, delayMs: throwPauseMs + 130 * ((table.number - 1) % 5), command: { type: 'throw', at } }];
}

/** What the host would do, in a party that plays itself. */
function hostMove({ night }: BuncoState): Move[] {
  const round = night.round.number;
  const phase = phaseOf(night);
  if (phase === 'seating') {
    return [
      { key: `start/${round}`, delayMs: demoPausesMs.seating, command: { type: 'start-round', round } },
    ];
  }
  if (headMustRing(night)) {
    return [{ key: `end/${round}`, delayMs: demoPausesMs.ring, command: { type: 'end-round', round } }];
  }
  return [];
}

function clockMove({ night, timedOutAt }: BuncoState): Move[] {
  const { number: round, endsAt } = night.round;
  if (phaseOf(night) !== 'playing' || endsAt === null || endsAt === timedOutAt) return [];
  return [{ key: `clock/${endsAt}`, from: endsAt, delayMs: 0, command: { type: 'time-up', round } }];
}

export function autoMoves(state: BuncoState, demo: boolean): Move[] {
  const phase = phaseOf(state.night);
  const tables = phase === 'playing' || phase === 'scoring' ? state.night.round.tables : [];
  return [
    ...tables.flatMap((table) => tableMove(state, table, demo)),
    ...clockMove(state),
    ...(demo ? hostMove(state) : []),
  ];
}
