import { type ZodType, z } from 'zod';
import type { Game, GameTypes, Summary } from '../game.ts';
import { titleSchema } from '../schemas.ts';
import { commandSchema, type LuckCommand, newPlayerSchema } from './commands.ts';
import { autoMoves } from './computer.ts';
import { decide } from './decide.ts';
import { deviceCue, fromDevice } from './devices.ts';
import type { LuckEvent } from './events.ts';
import { evolve } from './evolve.ts';
import { tableMay } from './permissions.ts';
import type { LuckReason } from './refusals.ts';
import {
  blankState,
  type DiceInput,
  fewestPlayers,
  type LuckState,
  mostPlayers,
  type Player,
  ways,
} from './state.ts';
import type { LuckRules } from './variants.ts';
import { type LuckView, playerIn, ranked, viewOf } from './view.ts';

export interface LuckSetup {
  readonly title: string;
  /** In the order of play. */
  readonly players: readonly Omit<Player, 'id'>[];
  readonly rules: LuckRules;
  readonly way: DiceInput;
  readonly coach: boolean;
  /** Otherwise the first player listed starts. */
  readonly throwToStart: boolean;
}

interface LuckTypes extends GameTypes {
  setup: LuckSetup;
  state: LuckState;
  command: LuckCommand;
  event: LuckEvent;
  reason: LuckReason;
  room: LuckView;
  table: LuckView;
  guest: LuckView;
  history: LuckView;
}

function summary(state: LuckState): Summary {
  const view = viewOf(state);
  return {
    title: view.title,
    finished: view.phase === 'finished',
    tableCount: 1,
    standings: ranked(view).map(({ id, name, place, score, left, turns, bestTurn, busts, computer }) => ({
      id,
      name,
      place,
      score,
      left,
      counts: { turns, bestTurn, busts, computer: Number(computer !== null) },
    })),
  };
}

function scoreboard(state: LuckState): object {
  const view = viewOf(state);
  return {
    game: view.game,
    phase: view.phase,
    target: view.rules.target,
    lastRound: view.phase === 'playing' && view.flow.closer !== null,
    roller: playerIn(view, view.flow.roller)?.name ?? null,
    turnPoints: view.turnPoints,
    standings: ranked(view).map(({ name, score, place, left, bestTurn, average, busts }) => ({
      name,
      score,
      place,
      left,
      bestTurn,
      average,
      busts,
    })),
  };
}

export function pushYourLuckGame<Rules extends LuckRules>(
  ruleSets: Readonly<Record<string, Rules>> & { readonly classic: Rules },
  rulesSchema: ZodType<Rules>,
): Game<LuckTypes> {
  const playerCount = `This game takes ${fewestPlayers} to ${mostPlayers} players`;
  return {
    name: ruleSets.classic.game,
    ruleSetNames: Object.keys(ruleSets),
    setupSchema: z.object({
      title: titleSchema,
      players: z.array(newPlayerSchema).min(fewestPlayers, playerCount).max(mostPlayers, playerCount),
      rules: rulesSchema,
      way: z.enum(ways),
      coach: z.boolean(),
      throwToStart: z.boolean(),
    }),
    commandSchema,
    blank: blankState(ruleSets.classic),
    quickSetup: (guests, ruleSetName) => ({
      title: '',
      players: guests.map(({ name }) => ({ name, computer: null })),
      rules: ruleSets[ruleSetName] ?? ruleSets.classic,
      way: 'virtual',
      coach: false,
      throwToStart: false,
    }),
    open: ({ players, ...setup }) => [
      { type: 'opened', ...setup, players: players.map((player, index) => ({ ...player, id: index + 1 })) },
    ],
    decide,
    evolve,
    touches: () => 'all',
    tableMay,
    fromDevice,
    deviceCue,
    undoThrow: ({ past }, table) =>
      table === 1 && past?.action.kind === 'throw' ? { type: 'undo', action: past.action.id } : null,
    withoutTray: ({ way }, table) =>
      table === 1 && way === 'tray' ? { type: 'set-way', way: 'faces' } : null,
    autoMoves,
    roomView: viewOf,
    tableView: (state, table) => (table === 1 ? viewOf(state) : null),
    guestView: (state, guest) => (state.play.order.includes(guest) ? viewOf(state) : null),
    historyView: viewOf,
    tableOf: (state, guest) => (state.play.order.includes(guest) ? 1 : null),
    fairness: (state) => state.play.fairness,
    summary,
    scoreboard,
  };
}
