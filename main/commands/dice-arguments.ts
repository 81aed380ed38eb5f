import { parseArgs } from 'node:util';
import type { HouseRules } from '#rules/core/house-rules.ts';
import {
  blistersHouseRules,
  blistersRuleSets,
} from '#rules/games/push-your-luck/variants/blisters/rule-sets.ts';
import { farkleHouseRules, farkleRuleSets } from '#rules/games/push-your-luck/variants/farkle/rule-sets.ts';
import type { LuckGameName, LuckRules } from '#rules/games/push-your-luck/variants/variants.ts';
import { diceCommandTexts } from '#texts/dice-commands/index.ts';
import { readRuleChanges } from '../start/rule-arguments.ts';
import { systemLanguage } from '../system/language.ts';

export const words = diceCommandTexts[systemLanguage()];

/** Something the user typed, explained in their language. */
export class Mistake extends Error {}

export interface Question {
  readonly game: string;
  readonly dice: readonly string[];
  readonly rules: string | undefined;
  /** Each `--rule`. */
  readonly changes: readonly string[];
  readonly target: string | undefined;
  readonly scores: string | undefined;
}

const options = {
  rules: { type: 'string' },
  rule: { type: 'string', multiple: true },
  target: { type: 'string' },
  scores: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export function rulesAsked<Rules>(
  sets: Readonly<Record<string, Rules>>,
  houseRules: HouseRules,
  { rules: name = 'classic', changes }: Question,
): Rules {
  const rules = Object.hasOwn(sets, name) ? sets[name] : undefined;
  if (!rules) throw new Mistake(words.noSuchRules(name, Object.keys(sets).join(', ')));
  return { ...rules, ...readRuleChanges(houseRules, changes) };
}

export function luckRules(game: LuckGameName, question: Question): LuckRules {
  if (question.target !== undefined) throw new Mistake(words.onlyBunco);
  return game === 'farkle'
    ? rulesAsked(farkleRuleSets, farkleHouseRules, question)
    : rulesAsked(blistersRuleSets, blistersHouseRules, question);
}

function parse(args: string[]): Question | 'help' {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) throw new Mistake(words.noSuchOption(token.rawName));
    if (token.name === 'help') return 'help';
    if (token.value === undefined || (token.value.startsWith('-') && !token.inlineValue))
      throw new Mistake(words.noValue(token.rawName));
  }
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [game = '', ...dice] = positionals;
  return {
    game: game.toLowerCase(),
    dice,
    rules: values.rules,
    changes: values.rule ?? [],
    target: values.target,
    scores: values.scores,
  };
}

/** Prints the answer as one JSON object, or on standard error what was wrong with the question. */
export function printAnswer(args: string[], usage: string, answer: (question: Question) => object): number {
  try {
    const question = parse(args);
    console.log(question === 'help' ? usage : JSON.stringify(answer(question)));
    return 0;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    console.error(`${error.message}\n\n${usage}`);
    return 2;
  }
}
