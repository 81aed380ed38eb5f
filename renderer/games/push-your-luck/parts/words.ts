import { figure } from '#renderer/shared/money.ts';
import { locale, say } from '#renderer/shared/preferences.ts';
import type { DiceColour } from '#rules/core/dice.ts';
import type { Group } from '#rules/games/push-your-luck/scoring/hand.ts';
import { colourOf } from '#rules/games/push-your-luck/variants/blisters/reading.ts';
import { trailOf } from '#rules/games/push-your-luck/variants/blisters/rule-sets.ts';
import type { LuckRules } from '#rules/games/push-your-luck/variants/variants.ts';
import { diceTexts } from '#texts/dice/index.ts';
import { pushYourLuckTexts } from '#texts/push-your-luck/index.ts';

export function words(): typeof pushYourLuckTexts.en {
  return say(pushYourLuckTexts);
}

/** Never rounds a small chance to none, or a large one to certain. */
export function percent(chance: number): string {
  const write = (value: number): string =>
    value.toLocaleString(locale.value, { style: 'percent', maximumFractionDigits: 1 });
  if (chance > 0 && chance < 0.001) return `< ${write(0.001)}`;
  return chance > 0.999 && chance < 1 - 1e-9 ? `> ${write(0.999)}` : write(chance);
}

export function listNames(players: readonly { readonly name: string }[]): string {
  const names = players.map(({ name }) => name);
  return [names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean).join(` ${words().end.and} `);
}

export function colourIn(rules: LuckRules, slot: number): DiceColour | undefined {
  return rules.game === 'blisters' ? rules.colours[colourOf(slot)] : undefined;
}

export function groupName(rules: LuckRules, { kind, dice }: Group): string {
  const t = words().groups;
  const { face = 1, slot = 0 } = dice[0] ?? {};
  switch (kind) {
    case 'singles':
    case 'alike':
    case 'matches':
      return t.ofFace(dice.length, face);
    case 'colour-pair':
      return t.colourPair(say(diceTexts).colours[colourIn(rules, slot) ?? 'ivory'], face);
    default:
      return t[kind];
  }
}

export function goalName(rules: LuckRules): string {
  const t = words();
  if (rules.game === 'farkle') return t.raceTo(figure(rules.target));
  const trail = trailOf(rules.target);
  return trail ? t.trails[trail] : t.miles(figure(rules.target));
}

/** The same, for a chance that is read at a glance. */
export function wholePercent(chance: number): string {
  const write = (value: number): string => value.toLocaleString(locale.value, { style: 'percent' });
  if (chance > 0 && chance < 0.005) return `<${write(0.01)}`;
  return chance >= 0.995 && chance < 1 ? `>${write(0.99)}` : write(chance);
}
