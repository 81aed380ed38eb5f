import { throwsExpected } from '../scoring/graph.ts';
import { type Die, emptyHand, type Hand, pointsOf, slotsOf, slotsToThrow } from '../scoring/hand.ts';
import { graphOf, type LuckRules, scoringOf } from '../variants/variants.ts';
import { isEndless } from './high-stakes.ts';
import { meanOfThrowing } from './mean-turn.ts';
import { chanceOfThrowing } from './taking-the-lead.ts';

/** All that bears on a player's next move. */
export interface Situation {
  readonly hand: Hand;
  /** The throw to choose from, or null before the turn's first. */
  readonly thrown: readonly Die[] | null;
  /** What the player may take over from the one before. */
  readonly offer: Hand | null;
  /** The least that may be banked. */
  readonly minimum: number;
  /** What a bust would take off the total. */
  readonly penalty: number;
  /** In the last round, the bank that would take the lead. */
  readonly toLead: number | null;
  /** Under an exact finish, the bank that wins; any more is lost. */
  readonly toFinish?: number | undefined;
  /** Set when the last die has missed, and may be thrown this many more times. */
  readonly triesLeft?: number | undefined;
}

export interface Option {
  readonly move: 'throw' | 'bank' | 'take-over';
  readonly keep: readonly number[];
  /** The hand that is thrown from, or banked. */
  readonly held: Hand;
  /** Of a single die's chances, the share that its remaining tries have. */
  readonly part: number;
  /** How many the next throw has, and the chance that it is a bust; both 0 for a bank. */
  readonly dice: number;
  readonly bust: number;
  /** The turn's mean, if the rest of it is played for the mean. */
  readonly mean: number;
  /** The chance of taking the lead, if the rest is played for that; 0 before the last round. */
  readonly lead: number;
  /** The chance of winning the game; 0 unless that is the aim. */
  readonly win: number;
}

/** Options come best first. Under `endless` rules no play is best, since one more throw is always better. */
export type Advice =
  | { readonly aim: 'mean' | 'lead' | 'win'; readonly options: readonly Option[] }
  | { readonly aim: 'endless' };

function byAim(first: Option, second: Option): number {
  const gap = second.lead - first.lead;
  return Math.abs(gap) > 1e-10 * Math.max(first.lead, second.lead) ? gap : second.mean - first.mean;
}

/** For this turn alone. Under an exact finish no option passes the target, but their worths ignore that a later throw may. */
export function advise(rules: LuckRules, situation: Situation): Advice {
  const graph = graphOf(rules);
  if (isEndless(graph)) return { aim: 'endless' };
  const { unit, choices, mustThrow } = scoringOf(rules);
  const { hand, thrown, offer, minimum, penalty, toLead, toFinish = Infinity, triesLeft } = situation;

  const throwing = (move: Option['move'], held: Hand, keep: readonly number[]): Option => {
    const index = graph.indexOf(held.aside);
    const stake = pointsOf(held);
    const { miss = 1, bust = 1 } = graph.positions[index] ?? {};
    // Every try is alike, so fewer of them scale the chance of each score alike.
    const part = triesLeft ? throwsExpected(miss, triesLeft) / throwsExpected(miss, rules.lastDieTries) : 1;
    const shortfall = Math.ceil((Math.max(toLead ?? 0, minimum) - stake) / unit);
    return {
      move,
      keep,
      held,
      part,
      win: 0,
      dice: slotsToThrow(held, rules.dice).length,
      bust: triesLeft ? miss ** triesLeft : bust,
      // A penalty for busting is the same as having that much more at stake.
      mean:
        part * unit * meanOfThrowing(graph, index, (stake + penalty) / unit, (minimum + penalty) / unit) -
        penalty,
      lead: toLead === null ? 0 : part * chanceOfThrowing(graph, index, shortfall),
    };
  };
  const banking = (held: Hand, keep: readonly number[]): Option[] => {
    const mean = pointsOf(held);
    if (mean !== toFinish && (mean < minimum || mustThrow(held.aside.length))) return [];
    const lead = toLead !== null && mean >= toLead ? 1 : 0;
    return [{ move: 'bank', keep, held, part: 1, dice: 0, bust: 0, mean, lead, win: 0 }];
  };

  const optionsNow = (): Option[] => {
    if (triesLeft) return [throwing('throw', hand, [])];
    if (!thrown)
      return [throwing('throw', emptyHand, []), ...(offer ? [throwing('take-over', offer, [])] : [])];
    const fitting = choices(hand, thrown).filter((choice) => pointsOf(choice.hand) <= toFinish);
    const winning = fitting.find((choice) => pointsOf(choice.hand) === toFinish);
    if (winning) return banking(winning.hand, slotsOf(winning.kept));
    return fitting.flatMap((choice) => [
      ...banking(choice.hand, slotsOf(choice.kept)),
      throwing('throw', choice.hand, slotsOf(choice.kept)),
    ]);
  };
  return { aim: toLead === null ? 'mean' : 'lead', options: optionsNow().sort(byAim) };
}

/** A whole turn's mean under best play, once on the board and with no penalty; null if it has no limit. */
export function meanTurn(rules: LuckRules): number | null {
  const graph = graphOf(rules);
  const { unit } = scoringOf(rules);
  return isEndless(graph) ? null : unit * meanOfThrowing(graph, 0, 0, rules.minimumBank / unit);
}
