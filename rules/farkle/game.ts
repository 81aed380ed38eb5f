import { pushYourLuckGame } from '../push-your-luck/game.ts';
import { farkleHouseRules, farkleRuleSets } from './rule-sets.ts';

export const farkle = pushYourLuckGame(farkleRuleSets, farkleHouseRules);
