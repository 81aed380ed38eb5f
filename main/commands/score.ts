import { dicePerTable, kindOfRoll, pointsFor } from '../../rules/bunco/roll.ts';
import { buncoRuleSets } from '../../rules/bunco/rule-sets.ts';
import { type Face, isFace } from '../../rules/dice.ts';
import { gameNames } from '../../rules/game.ts';
import { type Die, diceCount, diceIn, emptyHand, pointsOf } from '../../rules/push-your-luck/hand.ts';
import { type LuckRules, scoringOf } from '../../rules/push-your-luck/variants.ts';
import { luckRules, Mistake, printAnswer, type Question, ruleSetNamed, words } from './dice-arguments.ts';

const colourLetters = 'RWB';

function faceOf(text: string): Face {
  const face = /^\d$/.test(text) ? Number(text) : null;
  if (!isFace(face)) throw new Mistake(words.notAFace(text));
  return face;
}

function scoreBunco({ dice, rules, target }: Question): object {
  const { wipeOut } = ruleSetNamed(buncoRuleSets, rules);
  if (target === undefined) throw new Mistake(words.noTarget);
  if (dice.length !== dicePerTable) throw new Mistake(words.buncoDice(dice.length));
  const kind = kindOfRoll(dice.map(faceOf), faceOf(target), wipeOut);
  return { points: pointsFor[kind], kind };
}

function farkleDice(texts: readonly string[]): Die[] {
  if (texts.length === 0 || texts.length > diceCount) throw new Mistake(words.farkleDice(texts.length));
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
  const [best] = choices(emptyHand, thrown);
  return {
    points: best ? pointsOf(best.hand) : 0,
    kept: best?.kept.map(write) ?? [],
    bust: !best,
    mustRoll: best ? mustThrow(best.kept.length) : false,
  };
}

function score(question: Question): object {
  const { game, dice } = question;
  switch (game) {
    case 'bunco':
      return scoreBunco(question);
    case 'farkle':
      return scoreThrow(luckRules(game, question), farkleDice(dice), ({ face }) => face);
    case 'blisters':
      return scoreThrow(
        luckRules(game, question),
        blistersDice(dice),
        (die) => `${colourLetters[die.slot >> 1]}${die.face}`,
      );
    default:
      throw new Mistake(words.noSuchGame(game, gameNames.join(', ')));
  }
}

/** `head-table score GAME DICE...`: what one throw is worth. */
export async function run(args: string[]): Promise<number> {
  return printAnswer(args, words.scoreUsage, score);
}
