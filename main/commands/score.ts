import { type Face, isFace } from '#rules/core/dice.ts';
import { dicePerTable, kindOfRoll, pointsOf as pointsOfRoll } from '#rules/games/bunco/roll.ts';
import { buncoHouseRules, buncoRuleSets } from '#rules/games/bunco/rule-sets.ts';
import { type Die, diceIn, emptyHand, pointsOf } from '#rules/games/push-your-luck/scoring/hand.ts';
import { type LuckRules, scoringOf } from '#rules/games/push-your-luck/variants/variants.ts';
import { luckRules, Mistake, printAnswer, type Question, rulesAsked, words } from './dice-arguments.ts';

const colourLetters = 'RWB';

function faceOf(text: string): Face {
  const face = /^\d$/.test(text) ? Number(text) : null;
  if (!isFace(face)) throw new Mistake(words.notAFace(text));
  return face;
}

function scoreBunco(question: Question): object {
  const { dice, target } = question;
  const rules = rulesAsked(buncoRuleSets, buncoHouseRules, question);
  if (target === undefined) throw new Mistake(words.noTarget);
  if (dice.length !== dicePerTable) throw new Mistake(words.buncoDice(dice.length));
  const kind = kindOfRoll(dice.map(faceOf), faceOf(target), rules.wipeOut);
  return { points: pointsOfRoll(kind, rules), kind };
}

function farkleDice(texts: readonly string[], most: number): Die[] {
  if (texts.length === 0 || texts.length > most) throw new Mistake(words.farkleDice(texts.length, most));
  return diceIn([...texts.keys()], texts.map(faceOf));
}

function blistersDice(texts: readonly string[]): Die[] {
  const dice: Die[] = [];
  for (const text of texts) {
    if (!/^[RWB][1-6]$/i.test(text)) throw new Mistake(words.notAColouredDie(text));
    const first = 2 * colourLetters.indexOf(text.charAt(0).toUpperCase());
    const slot = [first, first + 1].find((free) => dice.every((die) => die.slot !== free));
    if (slot === undefined) throw new Mistake(words.thirdOfColour(text));
    dice.push({ slot, face: faceOf(text.slice(1)) });
  }
  if (dice.length === 0) throw new Mistake(words.noDice);
  return dice;
}

function scoreThrow(rules: LuckRules, thrown: readonly Die[], write: (die: Die) => string | number): object {
  const { choices, mustThrow } = scoringOf(rules);
  // As a game's first throw, which under an exact finish may not pass the target.
  const best = choices(emptyHand, thrown).find(
    ({ hand }) => !rules.exactFinish || pointsOf(hand) <= rules.target,
  );
  return {
    points: best ? pointsOf(best.hand) : 0,
    kept: best?.kept.map(write) ?? [],
    bust: !best,
    mustRoll: best ? mustThrow(best.kept.length) : false,
  };
}

function score(question: Question): object {
  const { game, dice } = question;
  if (question.scores !== undefined) throw new Mistake(words.noSuchOption('--scores'));
  switch (game) {
    case 'bunco':
      return scoreBunco(question);
    case 'farkle': {
      const rules = luckRules(game, question);
      return scoreThrow(rules, farkleDice(dice, rules.dice), ({ face }) => face);
    }
    case 'blisters':
      return scoreThrow(
        luckRules(game, question),
        blistersDice(dice),
        (die) => `${colourLetters[die.slot >> 1]}${die.face}`,
      );
    default:
      throw new Mistake(words.noSuchGame(game, 'bunco, farkle, blisters'));
  }
}

/** `head-table score GAME DICE...`: what one throw is worth. */
export async function run(args: string[]): Promise<number> {
  return printAnswer(args, words.scoreUsage, score);
}
