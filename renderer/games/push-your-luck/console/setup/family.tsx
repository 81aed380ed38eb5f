import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { words } from '#renderer/games/push-your-luck/parts/words.ts';
import { figure } from '#renderer/shared/money.ts';
import { locale } from '#renderer/shared/preferences.ts';
import { lengthOf } from '#rules/games/push-your-luck/length.ts';
import type { LineUp } from '#rules/games/push-your-luck/line-up.ts';
import type { Handicap } from '#rules/games/push-your-luck/state.ts';
import { noHandicap } from '#rules/games/push-your-luck/state.ts';
import { blistersRuleSets, trails } from '#rules/games/push-your-luck/variants/blisters/rule-sets.ts';
import { farkleRuleSets } from '#rules/games/push-your-luck/variants/farkle/rule-sets.ts';
import type { LuckRules } from '#rules/games/push-your-luck/variants/variants.ts';
import { scoringOf } from '#rules/games/push-your-luck/variants/variants.ts';

interface FamilyProps {
  readonly rules: LuckRules;
  readonly lineUp: LineUp;
  readonly players: readonly (Handicap & {
    readonly key: string;
    readonly name: string;
    readonly computer?: string;
  })[];
  readonly onChange: (changes: { rules: LuckRules; lineUp: LineUp }) => void;
}

const shortTargets = { farkle: 3000, blisters: trails['john-muir'] };
/** A leg-up is this share of the way. */
const legUpShare = 1 / 5;

function legUpIn(rules: LuckRules): number {
  const { unit } = scoringOf(rules);
  return unit * Math.floor((rules.target * legUpShare) / unit);
}

/** A leg-up stays its share of the way when the target moves. */
export function withRules(
  lineUp: LineUp,
  before: LuckRules,
  rules: LuckRules,
): { rules: LuckRules; lineUp: LineUp } {
  const handicaps = Object.entries(lineUp.handicaps).map(([key, handicap]) => [
    key,
    handicap.noOpening && handicap.headStart === legUpIn(before)
      ? { ...handicap, headStart: legUpIn(rules) }
      : handicap,
  ]);
  return { rules, lineUp: { ...lineUp, handicaps: Object.fromEntries(handicaps) } };
}

function useLength(rules: LuckRules, handicaps: readonly Handicap[]): string {
  const t = words().family;
  const length = useMemo(() => lengthOf(rules, handicaps), [JSON.stringify([rules, handicaps])]);
  if (!length) return t.endless;
  const minutes =
    length.minutes < 12 ? Math.max(1, Math.round(length.minutes)) : 5 * Math.round(length.minutes / 5);
  return minutes < 100
    ? t.minutes(minutes)
    : t.hours((Math.round(minutes / 30) / 2).toLocaleString(locale.value));
}

/** How long the game will take, a shorter one, and a leg-up for whoever is small. */
export function Family({ rules, lineUp, players, onChange }: FamilyProps): JSX.Element {
  const t = words().family;
  const short = shortTargets[rules.game];
  const isShort = rules.target === short;
  const full = { farkle: farkleRuleSets, blisters: blistersRuleSets }[rules.game].classic.target;
  const useChoice = (target: number): { isChosen: boolean; length: string; choose(): void } => {
    const changes = withRules(lineUp, rules, { ...rules, target });
    const handicaps = players.map(({ key }) => changes.lineUp.handicaps[key] ?? noHandicap);
    const length = useLength(
      changes.rules,
      [...handicaps, noHandicap, noHandicap].slice(0, Math.max(2, players.length)),
    );
    return { isChosen: target === rules.target, length, choose: () => onChange(changes) };
  };
  const choices = [
    { name: t.short, ...useChoice(short) },
    { name: isShort || rules.target === full ? t.full : t.own, ...useChoice(isShort ? full : rules.target) },
  ];
  const people = players.filter(({ computer }) => !computer);
  const toggle = (key: string, isHelped: boolean): void => {
    const handicap = isHelped ? noHandicap : { headStart: legUpIn(rules), noOpening: true };
    onChange({ rules, lineUp: { ...lineUp, handicaps: { ...lineUp.handicaps, [key]: handicap } } });
  };
  return (
    <>
      <fieldset class="luck-fields luck-lengths" aria-label={t.length}>
        {choices.map(({ name, isChosen, length, choose }) => (
          <button key={name} type="button" class="button" aria-pressed={isChosen} onClick={choose}>
            {name} <small>{length}</small>
          </button>
        ))}
      </fieldset>
      {people.length > 0 && (
        <fieldset class="row luck-entrants">
          <legend>{t.legUp(figure(legUpIn(rules)), rules.opening > rules.minimumBank)}</legend>
          {people.map(({ key, name, headStart, noOpening }) => (
            <button
              key={key}
              type="button"
              class="button"
              aria-label={t.legUpFor(headStart > 0 ? `${name} +${figure(headStart)}` : name)}
              aria-pressed={headStart > 0 || noOpening}
              onClick={() => toggle(key, headStart > 0 || noOpening)}
            >
              {name} {headStart > 0 && <small>+{figure(headStart)}</small>}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
