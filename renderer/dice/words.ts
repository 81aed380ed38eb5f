import { languageOf } from '../../rules/language.ts';
import { diceTexts } from '../../texts/dice/index.ts';

export function useDiceTexts(): typeof diceTexts.en {
  return diceTexts[languageOf(document.documentElement.lang)];
}
