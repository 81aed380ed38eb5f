import type { GuestId } from '../guests.ts';
import type { CommandOf } from './commands.ts';
import { flowAfterCorrection, flowAfterJoining, flowAfterLeaving } from './flow.ts';
import { whyImpossible } from './moves.ts';
import { type LuckDecision, refuse } from './refusals.ts';
import { playing } from './standings.ts';
import { type LuckState, mostPlayers, type Player, playerOf } from './state.ts';

function seat({ rules, play }: LuckState, player: Player): LuckDecision {
  if (play.flow.roller === null) return refuse('game-over');
  if (playing(play).length >= mostPlayers) return refuse('table-full', { most: mostPlayers });
  return { events: [{ type: 'joined', player, flow: flowAfterJoining(rules, play, player.id) }] };
}

export function join(state: LuckState, { name, computer }: CommandOf<'join'>): LuckDecision {
  return seat(state, { id: state.players.length + 1, name, computer });
}

export function comeBack(state: LuckState, id: GuestId): LuckDecision {
  const player = playerOf(state, id);
  return player && state.play.left.includes(id) ? seat(state, player) : refuse('no-such-player');
}

export function leave({ play }: LuckState, player: GuestId): LuckDecision {
  if (play.flow.roller === null) return refuse('game-over');
  if (!playing(play).includes(player)) return refuse('no-such-player');
  if (playing(play).length === 1) return refuse('last-player');
  return { events: [{ type: 'left', player, flow: flowAfterLeaving(play, player) }] };
}

export function handDice({ play }: LuckState, player: GuestId): LuckDecision {
  const { roller, closer, owed } = play.flow;
  if (roller === null) return refuse('game-over');
  if (!playing(play).includes(player)) return refuse('no-such-player');
  if (closer !== null && !owed.includes(player)) return refuse('no-turn-left');
  return { events: [{ type: 'handed', player }] };
}

export function correct(
  { rules, play }: LuckState,
  { index, player, points }: CommandOf<'correct'>,
): LuckDecision {
  if (play.turns[index]?.player !== player) return refuse('no-such-turn');
  const turn = { player, points };
  const flow = flowAfterCorrection(rules, { ...play, turns: play.turns.with(index, turn) });
  return whyImpossible(rules, points) ?? { events: [{ type: 'corrected', index, turn, flow }] };
}
