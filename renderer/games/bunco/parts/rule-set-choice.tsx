import type { JSX } from 'preact';
import {
  type BuncoRules,
  buncoRuleSetNames,
  buncoRuleSets,
  roundsPerSet,
} from '../../../../rules/bunco/rule-sets.ts';
import { Action } from '../../../shared/action.tsx';
import { words } from '../console/words.ts';

interface RuleSetChoiceProps {
  readonly rules: BuncoRules;
  readonly onChange: (rules: BuncoRules) => void;
  readonly onMore: () => void;
}

export function RuleSetChoice({ rules, onChange, onMore }: RuleSetChoiceProps): JSX.Element {
  const { setup: t, options } = words();
  const chosen = buncoRuleSetNames.find((name) =>
    Object.entries(buncoRuleSets[name]).every(
      ([option, value]) => rules[option as keyof BuncoRules] === value,
    ),
  );
  return (
    <div>
      <fieldset class="bunco-choice">
        <legend>{t.rules}</legend>
        {buncoRuleSetNames.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={name === chosen}
            onClick={() => onChange(buncoRuleSets[name])}
          >
            {t.ruleSets[name]}
          </button>
        ))}
        <Action look="quiet" icon="sliders" onPress={onMore}>
          {t.moreRules}
        </Action>
      </fieldset>
      <p class="hint">
        {t.length(rules.sets, roundsPerSet(rules))}{' '}
        {chosen ? options.rotations[rules.rotation] : t.houseRules}
      </p>
    </div>
  );
}
