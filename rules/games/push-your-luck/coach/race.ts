import type { TurnRules } from '../scoring/scoring.ts';

/** A player, as far as it bears on who wins. */
export interface Racer {
  readonly score: number;
  /** She has the opening minimum still to make. */
  readonly isOff: boolean;
  /** Busts running, towards a penalty. */
  readonly busts: number;
  /** In the last round, her turn is still to come. */
  readonly isOwed: boolean;
  /** What the dice left to her add to her next turn, in points. */
  readonly offered?: number;
}

/** A game between two turns. */
export interface Race {
  /** In the order of play, from whoever is next. */
  readonly racers: readonly Racer[];
  /** The target has been reached. */
  readonly isClosed: boolean;
}

/** After the first racer's turn, which puts her last. A bust has 0 points, or fewer with a penalty. */
export function raceAfter(rules: TurnRules, { racers, isClosed }: Race, points: number): Race {
  const [mover, ...others] = racers as [Racer, ...Racer[]];
  const score = mover.score + points;
  const takesLead = rules.chaseLeader && points > 0 && others.every((other) => other.score < score);
  const closes = score >= rules.target && (!isClosed || takesLead);
  const isOwed = rules.lastTurn && !rules.exactFinish;
  const moved = {
    score,
    isOff: mover.isOff && points <= 0,
    busts: points === 0 ? mover.busts + 1 : 0,
    isOwed: false,
  };
  return {
    racers: [...(closes ? others.map((other) => ({ ...other, isOwed })) : others), moved],
    isClosed: isClosed || closes,
  };
}

/** From the scores alone, the first to move. One under the opening minimum can only be a head start. */
export function raceFrom(rules: TurnRules, scores: readonly number[]): Race {
  const top = Math.max(...scores);
  const isClosed = top >= rules.target;
  const hasLastRound = isClosed && rules.lastTurn && !rules.exactFinish;
  const racers = scores.map((score, place) => ({
    score,
    isOff: rules.opening > rules.minimumBank && score < rules.opening,
    busts: 0,
    isOwed: hasLastRound && place < scores.indexOf(top),
  }));
  return { racers, isClosed };
}
