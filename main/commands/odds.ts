import { meanTurn } from '#rules/games/push-your-luck/coach/advice.ts';
import { chancesIn, isExact } from '#rules/games/push-your-luck/coach/chances.ts';
import { solveAtOnce } from '#rules/games/push-your-luck/coach/duels.ts';
import { raceFrom } from '#rules/games/push-your-luck/coach/race.ts';
import { farkleChances } from '#rules/games/push-your-luck/variants/farkle/scoring.ts';
import type { LuckRules } from '#rules/games/push-your-luck/variants/variants.ts';
import { scoringOf } from '#rules/games/push-your-luck/variants/variants.ts';
import { luckRules, Mistake, printAnswer, type Question, words } from './dice-arguments.ts';

function scoresIn(list: string, rules: LuckRules): number[] {
  const { unit } = scoringOf(rules);
  return list.split(',').map((text) => {
    const score = (rules.thirdBustPenalty > 0 ? /^-?\d{1,9}$/ : /^\d{1,9}$/).test(text.trim())
      ? Number(text)
      : Number.NaN;
    if (score % unit !== 0) throw new Mistake(words.notAScore(text, unit));
    return score;
  });
}

/** For the first of the scores, whose turn it is. */
function winOdds(rules: LuckRules, scores: readonly number[]): object {
  // Each would wait for ever for the other to reach the target.
  if (meanTurn(rules) === null && rules.lastTurn && !rules.exactFinish)
    return { winChance: null, exact: false };
  const race = raceFrom(rules, scores);
  const duel = solveAtOnce(rules, race);
  return { winChance: chancesIn(duel, rules, race)[0], exact: isExact(duel, rules, race) };
}

function odds(question: Question): object {
  const { game, dice } = question;
  if (game !== 'farkle' && game !== 'blisters') throw new Mistake(words.noSuchGame(game, 'farkle, blisters'));
  if (dice.length > 0) throw new Mistake(words.unexpected(dice.join(' ')));
  const rules = luckRules(game, question);
  return {
    meanTurn: meanTurn(rules),
    ...(rules.game === 'farkle' && { bust: farkleChances(rules) }),
    ...(question.scores !== undefined && winOdds(rules, scoresIn(question.scores, rules))),
  };
}

/** `head-table odds GAME`: what a turn is worth under best play, and the chance of winning from some scores. */
export async function run(args: string[]): Promise<number> {
  return printAnswer(args, words.oddsUsage, odds);
}
