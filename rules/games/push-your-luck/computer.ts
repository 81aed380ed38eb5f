import type { AutoMove } from '#rules/core/game.ts';
import type { Random } from '#rules/core/random.ts';
import type { Option, Situation } from './coach/advice.ts';
import { adviceFor } from './coaching.ts';
import type { LuckCommand } from './commands.ts';
import { bank, type Mover, throwAppDice } from './moves.ts';
import type { LuckDecision } from './refusals.ts';
import { pointsOf, slotsOf } from './scoring/hand.ts';
import { liveChoices, situationOf, whyNotBank } from './stakes.ts';
import { type ComputerStyle, isStarting, type LuckState, playerOf } from './state.ts';

type Move = Pick<Option, 'move' | 'keep'>;

/** Time for the dice to land and be read, and for a choice or a bank to be seen. */
const pauses = { afterThrow: 3000, afterBust: 4200, afterChoice: 1300, afterBank: 1800 };

/** Takes the most points and banks as soon as it may, except for a last turn that would lose. */
function timidMove({ rules, play, player }: Mover, { toLead }: Situation): Move {
  const [best] = play.open ? liveChoices(rules, play, play.open) : [];
  if (!best) return { move: 'throw', keep: [] };
  const banks = !whyNotBank(rules, play, player, best) && pointsOf(best.hand) >= (toLead ?? 0);
  return { move: banks ? 'bank' : 'throw', keep: slotsOf(best.kept) };
}

function chooseMove(mover: Mover, style: ComputerStyle): Move {
  const situation = situationOf(mover.rules, mover.play, mover.player);
  const advice =
    style === 'coach' && !isStarting(mover.play) ? adviceFor(mover.rules, mover.play, mover.player) : null;
  if (advice?.aim !== 'endless') return advice?.options[0] ?? timidMove(mover, situation);
  // With no risk in throwing, it goes on until it has enough to win.
  return timidMove(mover, {
    ...situation,
    toLead: situation.toFinish ? 0 : (situation.toLead ?? mover.rules.target),
  });
}

/** It shows its choice of dice first, and acts on it with its next move. */
export function computerMove(mover: Mover, style: ComputerStyle, random: Random): LuckDecision {
  const { move, keep } = chooseMove(mover, style);
  const picked = mover.play.open?.picked ?? [];
  if (picked.length !== keep.length || !keep.every((slot) => picked.includes(slot))) {
    return { events: [{ type: 'picked', slots: keep }] };
  }
  if (move === 'bank') return bank(mover, keep);
  return throwAppDice(mover, { type: 'throw', step: 0, keep, takeOver: move === 'take-over' }, random);
}

function pauseOf({ clock, step, play }: LuckState): number {
  if (clock > step && play.open) return pauses.afterChoice;
  if (play.open) return pauses.afterThrow + (play.open.picked.length > 0 ? pauses.afterChoice / 2 : 0);
  return play.ended && play.ended.turn.points <= 0 ? pauses.afterBust : pauses.afterBank;
}

export function autoMoves(state: LuckState, demo: boolean): AutoMove<LuckCommand>[] {
  const roller = playerOf(state, state.play.flow.roller);
  if (!roller || !(demo || roller.computer)) return [];
  const { step } = state;
  const key = `${step} ${state.play.open?.picked.join('') ?? ''}`;
  return [{ key, delayMs: pauseOf(state), command: { type: 'computer-move', step } }];
}
