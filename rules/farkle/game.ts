import { z } from 'zod';
import { pushYourLuckGame } from '../push-your-luck/game.ts';
import { type FarkleRules, farkleLimits, farkleRuleSets, farkleUnit } from './rule-sets.ts';

function points(limit: keyof typeof farkleLimits): z.ZodInt {
  return z.int().min(0).max(farkleLimits[limit]).multipleOf(farkleUnit);
}

const alikeSchema = z.union([
  z.strictObject({ points: points('alikePoints') }),
  z.strictObject({ times: z.int().min(1).max(farkleLimits.alikeTimes) }),
]);

const rulesSchema: z.ZodType<FarkleRules> = z.object({
  game: z.literal('farkle'),
  target: points('target').positive(),
  opening: points('opening'),
  minimumBank: points('minimumBank'),
  thirdBustPenalty: points('thirdBustPenalty'),
  lastTurn: z.boolean(),
  piggyback: z.boolean(),
  one: points('one'),
  five: points('five'),
  threeOnes: points('threeOnes'),
  triplePerPip: points('triplePerPip'),
  fourAlike: alikeSchema,
  fiveAlike: alikeSchema,
  sixAlike: alikeSchema,
  straight: points('straight'),
  threePairs: points('threePairs'),
  fourAndPair: points('fourAndPair'),
  twoTriples: points('twoTriples'),
  nothing: points('nothing'),
  sixMustThrow: z.boolean(),
});

export const farkle = pushYourLuckGame(farkleRuleSets, rulesSchema);
