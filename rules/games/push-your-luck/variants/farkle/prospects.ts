import { type Prospect, throwsOfAlike } from '#rules/games/push-your-luck/scoring/graph.ts';
import {
  type Die,
  diceCount,
  type Hand,
  slotsToThrow,
  sumPoints,
} from '#rules/games/push-your-luck/scoring/hand.ts';
import { bestReading, consolation, isToxic } from './reading.ts';
import type { FarkleRules } from './rule-sets.ts';

/** The same for any dice with the same faces. */
export function tallyOf(dice: readonly Die[]): number {
  let tally = 0;
  for (const { face } of dice) tally += (diceCount + 1) ** (face - 1);
  return tally;
}

/** What the coach needs of every throw: for each number of dice kept, the `most` points or `every` score. */
export function farkleProspects(
  rules: FarkleRules,
  wanted: 'most' | 'every' = 'most',
): (hand: Hand) => Prospect[] {
  const known = new Map<number, readonly number[][]>();
  const scoresByCount = (dice: readonly Die[]): readonly number[][] => {
    const tally = tallyOf(dice);
    const remembered = known.get(tally);
    if (remembered) return remembered;
    const fewer = dice.map((die) => scoresByCount(dice.filter((other) => other !== die)));
    const scores = dice.map((_, count) => {
      const all = [...new Set(fewer.flatMap((without) => without[count] ?? []))].sort(
        (one, other) => other - one,
      );
      return wanted === 'most' ? all.slice(0, 1) : all;
    });
    const whole = sumPoints(bestReading(rules, dice) ?? []);
    scores.push(whole > 0 ? [whole] : []);
    known.set(tally, scores);
    return scores;
  };

  return (hand) => {
    const slots = slotsToThrow(hand, rules.dice);
    // Only the number of dice aside bears on what follows.
    const standIns = slots.map((slot): Die => ({ slot, face: 1 }));
    const keeping = (count: number): Hand => ({
      ...hand,
      aside: hand.aside.concat(standIns.slice(0, count)),
    });
    return throwsOfAlike(slots).map(({ dice, ways }) => {
      if (isToxic(rules, dice)) return { ways, choices: [] };
      const choices = scoresByCount(dice).flatMap((scores, count) =>
        scores.map((points) => ({ hand: keeping(count), points })),
      );
      const groups = choices.length === 0 ? consolation(rules, dice) : null;
      return { ways, choices: groups ? [{ hand: keeping(diceCount), points: sumPoints(groups) }] : choices };
    });
  };
}
