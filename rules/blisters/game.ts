import { pushYourLuckGame } from '../push-your-luck/game.ts';
import { blistersHouseRules, blistersRuleSets } from './rule-sets.ts';

export const blisters = pushYourLuckGame(blistersRuleSets, blistersHouseRules);
