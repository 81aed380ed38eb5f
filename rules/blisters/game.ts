import { z } from 'zod';
import { pushYourLuckGame } from '../push-your-luck/game.ts';
import { type BlistersRules, blistersRuleSets, diceColours, longestTrail } from './rule-sets.ts';

const colourSchema = z.enum(diceColours);

const rulesSchema: z.ZodType<BlistersRules> = z.object({
  game: z.literal('blisters'),
  target: z.int().positive().max(longestTrail),
  opening: z.literal(0),
  minimumBank: z.literal(0),
  thirdBustPenalty: z.literal(0),
  lastTurn: z.literal(true),
  piggyback: z.literal(false),
  colours: z
    .tuple([colourSchema, colourSchema, colourSchema])
    .refine((colours) => new Set(colours).size === colours.length, 'The three colours must differ'),
  latePairs: z.boolean(),
});

export const blisters = pushYourLuckGame(blistersRuleSets, rulesSchema);
