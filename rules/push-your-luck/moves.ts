import { type Face, throwDice } from '../dice.ts';
import type { Fairness } from '../game.ts';
import type { GuestId } from '../guests.ts';
import type { Random } from '../random.ts';
import type { CommandOf } from './commands.ts';
import { flowAfterTurn } from './flow.ts';
import {
  type Die,
  diceCount,
  diceIn,
  emptyHand,
  type Hand,
  pointsOf,
  readyToThrow,
  slotsOf,
  slotsToThrow,
} from './hand.ts';
import { type LuckDecision, type Refused, refuse } from './refusals.ts';
import { bustPenalty, choiceOf, whyNotBank, whyTooLittle } from './stakes.ts';
import { throwToStart } from './starting.ts';
import { isStarting, type Play, type Turn } from './state.ts';
import { type LuckRules, scoringOf } from './variants.ts';

/** The roller, about to move. */
export interface Mover {
  readonly rules: LuckRules;
  readonly play: Play;
  readonly player: GuestId;
  readonly auto: boolean;
}

function bustTurn({ rules, play, player }: Mover): Turn {
  return { player, points: 0 - bustPenalty(rules, play, player) };
}

function land(mover: Mover, held: Hand, dice: readonly Die[], by: keyof Fairness): LuckDecision {
  const { rules, play, player, auto } = mover;
  const hand = readyToThrow(held);
  const [best, ...others] = scoringOf(rules).choices(hand, dice);
  const picked = best && others.length === 0 ? slotsOf(best.kept) : [];
  const turn = bustTurn(mover);
  const bust = best ? null : { turn, flow: flowAfterTurn(rules, play, turn) };
  const allSix = best?.hand.aside.length === diceCount;
  return { events: [{ type: 'threw', throw: { player, by, hand, dice, picked }, allSix, bust, auto }] };
}

function handToThrow(
  { rules, play }: Mover,
  { keep, takeOver }: CommandOf<'throw'>,
): { hand: Hand } | Refused {
  if (takeOver) return play.offer ? { hand: play.offer } : refuse('nothing-to-take-over');
  return play.open ? choiceOf(rules, play.open, keep ?? play.open.picked) : { hand: emptyHand };
}

export function throwAppDice(mover: Mover, command: CommandOf<'throw'>, random: Random): LuckDecision {
  const { play, auto } = mover;
  if (isStarting(play)) {
    const count = auto ? 1 : (play.starting?.waiting.length ?? 1);
    return { events: [throwToStart(play, throwDice(count, random), 'app', auto)] };
  }
  const choice = handToThrow(mover, command);
  if ('refusal' in choice) return choice;
  const slots = slotsToThrow(choice.hand);
  return land(mover, choice.hand, diceIn(slots, throwDice(slots.length, random)), 'app');
}

/** Every hand that real dice may be thrown from: the picked one first, then the best first. */
function possibleHands(
  { rules, play }: Mover,
  keep: readonly number[] | undefined,
): readonly Hand[] | Refused {
  if (!play.open) return play.offer ? [emptyHand, play.offer] : [emptyHand];
  const picked = choiceOf(rules, play.open, keep ?? play.open.picked);
  if (keep) return 'refusal' in picked ? picked : [picked.hand];
  const choices = scoringOf(rules).choices(play.open.hand, play.open.dice);
  return [...('refusal' in picked ? [] : [picked]), ...choices].map(({ hand }) => hand);
}

export function enterRealDice(mover: Mover, { slots, keep }: CommandOf<'enter'>): LuckDecision {
  const faces = slots.filter((face): face is Face => face !== null);
  // A tray may be handed all six at once, by players who settled among themselves who starts.
  if (isStarting(mover.play) && faces.length === 1) {
    return { events: [throwToStart(mover.play, faces, 'real', mover.auto)] };
  }
  const hands = possibleHands(mover, keep);
  if ('refusal' in hands) return hands;
  const hand = hands.find((held) => slotsToThrow(held).length === faces.length);
  if (!hand) {
    const counts = [...new Set(hands.map((held) => slotsToThrow(held).length))].sort();
    return refuse('wrong-count', { thrown: faces.length, expected: counts.join(' ') });
  }
  const dice = scoringOf(mover.rules).place(slotsToThrow(hand), slots);
  return dice ? land(mover, hand, dice, 'real') : refuse('wrong-colours');
}

export function pick({ rules, play: { open } }: Mover, { slot, picked }: CommandOf<'pick'>): LuckDecision {
  if (!open) return refuse('nothing-thrown');
  if (!slotsOf(open.dice).includes(slot)) return refuse('not-thrown');
  if (rules.game === 'blisters') return refuse('all-matches-kept');
  const others = open.picked.filter((other) => other !== slot);
  return { events: [{ type: 'picked', slots: picked ? [...others, slot] : others }] };
}

export function bank(
  { rules, play, player, auto }: Mover,
  keep: readonly number[] | undefined,
): LuckDecision {
  const { open } = play;
  if (!open) return refuse('nothing-thrown');
  const choice = choiceOf(rules, open, keep ?? open.picked);
  if ('refusal' in choice) return choice;
  const refused = whyNotBank(rules, play, player, choice);
  if (refused) return refused;
  const { aside } = choice.hand;
  const turn = { player, points: pointsOf(choice.hand) };
  const flow = flowAfterTurn(rules, play, turn);
  const offered =
    rules.piggyback && aside.length < diceCount && flow.roller !== null && flow.roller !== player;
  const offer = offered ? { carried: turn.points, aside, groups: [] } : null;
  return { events: [{ type: 'turn-ended', turn, kept: slotsOf(choice.kept), offer, flow, auto }] };
}

export function whyImpossible(rules: LuckRules, points: number): Refused | null {
  const { unit } = scoringOf(rules);
  return points % unit === 0 ? null : refuse('impossible-points', { points, unit });
}

export function typeTotal(mover: Mover, points: number): LuckDecision {
  const { rules, play, player, auto } = mover;
  const refused =
    points === 0 ? null : (whyImpossible(rules, points) ?? whyTooLittle(rules, play, player, points));
  if (refused) return refused;
  const turn = points === 0 ? bustTurn(mover) : { player, points };
  const flow = flowAfterTurn(rules, play, turn);
  return { events: [{ type: 'turn-ended', turn, kept: null, offer: null, flow, auto }] };
}
