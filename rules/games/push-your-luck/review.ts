import type { GuestId } from '#rules/core/guests.ts';
import type { Option } from './coach/advice.ts';
import { solveDuel } from './coach/duels.ts';
import type { Chances } from './coaching.ts';
import { adviceFor, chancesOf, fieldOf } from './coaching.ts';
import { pointsOf, slotsToThrow } from './scoring/hand.ts';
import { scoreOf, standingsOf } from './standings.ts';
import type { LuckState, Play, Turn } from './state.ts';
import { playsOf } from './state.ts';
import type { LuckRules } from './variants/variants.ts';

/** A choice, by what was held after it. */
interface Choice {
  readonly move: Option['move'];
  readonly points: number;
  /** How many were thrown next; 0 for a bank. */
  readonly dice: number;
}

export interface BoldThrow extends Choice {
  readonly wasLost: boolean;
}

export interface CostlyChoice {
  readonly made: Choice;
  readonly better: Choice;
  /** In the chance of winning. */
  readonly cost: number;
}

export interface PlayerReview {
  /** The most that she risked when she could have banked. */
  readonly boldest: BoldThrow | null;
  readonly costliest: CostlyChoice | null;
  /** With typed totals nobody's choices are seen. */
  readonly hasChosen: boolean;
}

/** The turn that did most for the winner. */
export interface TurningPoint extends Turn {
  readonly winner: GuestId;
  /** Its place in `swings`, which is just after it. */
  readonly at: number;
}

export interface Review {
  /** The chances before each turn, and now. */
  readonly swings: readonly Chances[];
  readonly turningPoint: TurningPoint | null;
  readonly players: Readonly<Record<GuestId, PlayerReview>>;
}

/** A smaller loss would not show in chances out of a hundred. */
const leastCost = 0.005;

/** The play before each turn, and now, by the score sheet as it reads after every correction. */
export function betweenTurns(state: LuckState): Play[] {
  const { rules, play } = state;
  const last = new Map(playsOf(state).map((then) => [then.turns.length, then]));
  const before = play.turns.map(({ player }, index): Play => {
    const then = {
      ...(last.get(index) ?? play),
      turns: play.turns.slice(0, index),
      handicaps: play.handicaps,
    };
    const isClosed = then.flow.closer !== null && scoreOf(then, then.flow.closer) >= rules.target;
    return {
      ...then,
      flow: isClosed ? { ...then.flow, roller: player } : { roller: player, closer: null, owed: [] },
    };
  });
  return [...before, play];
}

function turningPointOf({ play }: LuckState, swings: readonly Chances[]): TurningPoint | null {
  const [first, second] = standingsOf(play);
  if (!first || play.flow.roller !== null || second?.place === 1) return null;
  const winner = first.id;
  // A game that was ended early owes its last swing to no turn.
  const turns = play.flow.closer === null ? play.turns.slice(0, -1) : play.turns;
  const riseAt = (at: number): number => (swings[at]?.[winner] ?? 0) - (swings[at - 1]?.[winner] ?? 1);
  // A rise counts for more the further the winner was from winning.
  const weightAt = (at: number): number => riseAt(at) * (1 - (swings[at - 1]?.[winner] ?? 1));
  const [most] = turns
    .map((turn, index) => ({ ...turn, winner, at: index + 1 }))
    .sort((one, other) => weightAt(other.at) - weightAt(one.at));
  return most && riseAt(most.at) > 2 * leastCost ? most : null;
}

const choiceIn = ({ move, held, dice }: Option): Choice => ({ move, points: pointsOf(held), dice });

/** Which of the options the roller took, between two plays. */
function taken(rules: LuckRules, before: Play, after: Play, options: readonly Option[]): Option | undefined {
  const thrown = after.open ?? after.ended?.lastThrow;
  if (!thrown) return undefined;
  if (thrown.id !== before.open?.id)
    return options.find(
      ({ move, held, dice }) =>
        move !== 'bank' &&
        pointsOf(held) === pointsOf(thrown.hand) &&
        dice === slotsToThrow(thrown.hand, rules.dice).length,
    );
  return options.find(({ move, held }) => move === 'bank' && pointsOf(held) === after.ended?.turn.points);
}

interface Judged {
  readonly player: GuestId;
  readonly bold: (BoldThrow & { readonly risked: number }) | null;
  readonly costly: CostlyChoice;
}

/** By the play that the choice led to. Each is judged once, on the scores as they stood. */
const judged = new WeakMap<Play, Judged | null>();

function judge(rules: LuckRules, before: Play, after: Play): Judged | null {
  const player = before.flow.roller;
  const advice = player === null ? null : adviceFor(rules, before, player);
  const options = advice?.aim === 'win' ? advice.options : [];
  const [best, made] = [options[0], taken(rules, before, after, options)];
  if (player === null || !best || !made) return null;
  const mightBank = made.move === 'throw' && options.some(({ move }) => move === 'bank');
  const risked = pointsOf(made.held) * made.bust;
  return {
    player,
    bold: mightBank && risked > 0 ? { ...choiceIn(made), risked, wasLost: after.ended !== null } : null,
    costly: { made: choiceIn(made), better: choiceIn(best), cost: best.win - made.win },
  };
}

function isMove(before: Play, after: Play): boolean {
  const hadChoice = before.open ? !before.open.triesLeft : before.offer !== null;
  return (
    hadChoice &&
    (after.turns.length > before.turns.length || (after.open !== null && after.open.id !== before.open?.id))
  );
}

function* playerReviews(state: LuckState): Generator<void, Review['players']> {
  const { rules } = state;
  const plays = playsOf(state);
  const all: Judged[] = [];
  for (const [index, after] of plays.entries()) {
    const before = plays[index - 1];
    if (!before || !isMove(before, after)) continue;
    if (!judged.has(after)) {
      yield* solveDuel(rules, fieldOf(rules, before).race);
      judged.set(after, judge(rules, before, after));
    }
    const one = judged.get(after);
    if (one) all.push(one);
  }
  const reviewOf = (id: GuestId): PlayerReview => {
    const own = all.filter(({ player }) => player === id);
    const [boldest = null] = own
      .flatMap(({ bold }) => bold ?? [])
      .sort((one, other) => other.risked - one.risked);
    const [worst] = own.map(({ costly }) => costly).sort((one, other) => other.cost - one.cost);
    return { boldest, costliest: worst && worst.cost >= leastCost ? worst : null, hasChosen: own.length > 0 };
  };
  return Object.fromEntries(state.play.order.map((id) => [id, reviewOf(id)]));
}

/** A little at a time, since every choice of the game is weighed. */
export function* reviewOf(state: LuckState): Generator<void, Review> {
  const { rules } = state;
  const swings: Chances[] = [];
  for (const play of betweenTurns(state))
    swings.push(chancesOf(yield* solveDuel(rules, fieldOf(rules, play).race), rules, play));
  const players = state.play.flow.roller === null ? yield* playerReviews(state) : {};
  return { swings, turningPoint: turningPointOf(state, swings), players };
}
