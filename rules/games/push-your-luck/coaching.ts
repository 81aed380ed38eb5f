import type { GuestId } from '#rules/core/guests.ts';
import type { Advice, Option } from './coach/advice.ts';
import { advise } from './coach/advice.ts';
import { chancesIn, isExact } from './coach/chances.ts';
import type { Duel } from './coach/duel.ts';
import { solvedDuel } from './coach/duels.ts';
import { isEndless } from './coach/high-stakes.ts';
import type { Race } from './coach/race.ts';
import { adviseToWin } from './coach/to-win.ts';
import { isOnTheBoard, situationOf } from './stakes.ts';
import { playing, scoreOf, turnsOf } from './standings.ts';
import type { LuckState, Play } from './state.ts';
import { isStarting } from './state.ts';
import type { LuckRules } from './variants/variants.ts';
import { graphOf } from './variants/variants.ts';

export interface Field {
  /** In the race's order. */
  readonly players: readonly GuestId[];
  readonly race: Race;
}

function bustsRunning(play: Play, player: GuestId): number {
  const turns = turnsOf(play.turns, player);
  return turns.length - 1 - turns.findLastIndex(({ points }) => points !== 0);
}

/** Those still playing, from the roller on. */
export function fieldOf(rules: LuckRules, play: Play): Field {
  const { roller, closer, owed } = play.flow;
  const start = Math.max(0, play.order.indexOf(roller ?? 0));
  const players = playing({ ...play, order: [...play.order.slice(start), ...play.order.slice(0, start)] });
  const racers = players.map((id) => ({
    score: scoreOf(play, id),
    isOff: rules.opening > rules.minimumBank && !isOnTheBoard(rules, play, id),
    busts: bustsRunning(play, id),
    isOwed: owed.includes(id),
  }));
  return { players, race: { racers, isClosed: closer !== null || roller === null } };
}

/** The duel that this play is judged by, once it is solved. Where a turn can grow without end there is none. */
export function duelFor(rules: LuckRules, play: Play): Duel | undefined {
  return isEndless(graphOf(rules)) ? undefined : solvedDuel(rules, fieldOf(rules, play).race);
}

/** To win, or for a good turn until the game has been solved. */
export function adviceFor(rules: LuckRules, play: Play, player: GuestId): Advice {
  const [duel, situation] = [duelFor(rules, play), situationOf(rules, play, player)];
  return duel ? adviseToWin(duel, rules, situation, fieldOf(rules, play).race) : advise(rules, situation);
}

/** By player. Whoever has left has none. */
export type Chances = Readonly<Record<GuestId, number>>;

/** Between two turns; or, given the roller's own chance, in the middle of hers. */
export function chancesOf(duel: Duel, rules: LuckRules, play: Play, rollers?: number): Chances {
  const { players, race } = fieldOf(rules, play);
  const [first = 0, ...others] = chancesIn(duel, rules, race);
  const own = rollers ?? first;
  const rest = others.reduce((sum, chance) => sum + chance, 0);
  const chances = [
    own,
    ...others.map((chance) => (1 - own) * (rest > 0 ? chance / rest : 1 / others.length)),
  ];
  return Object.fromEntries(players.map((id, place) => [id, chances[place] ?? 0]));
}

/** What the coach makes of the game at one `step`. */
export interface Coaching {
  readonly step: number;
  /** While it is `solving`, the advice is only for a good turn. */
  readonly basis: 'solving' | 'exact' | 'estimate';
  readonly advice: { readonly aim: Advice['aim']; readonly options: readonly Omit<Option, 'held'>[] } | null;
  readonly chances: Chances | null;
}

export function coachingOf({ rules, play, step }: LuckState): Coaching {
  const { roller } = play.flow;
  const duel = duelFor(rules, play);
  const basis = !duel ? 'solving' : isExact(duel, rules, fieldOf(rules, play).race) ? 'exact' : 'estimate';
  if (roller === null || isStarting(play)) return { step, basis, advice: null, chances: null };
  const advice = adviceFor(rules, play, roller);
  const options = advice.aim === 'endless' ? [] : advice.options.map(({ held, ...option }) => option);
  const chances = duel ? chancesOf(duel, rules, play, options[0]?.win) : null;
  return { step, basis, advice: { aim: advice.aim, options }, chances };
}
