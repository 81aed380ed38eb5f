import type { JSX } from 'preact';
import { type BuncoRules, maxSets, rotations } from '../../../../rules/bunco/rule-sets.ts';
import { Check } from '../../../shared/check.tsx';
import { words } from '../console/words.ts';

interface RuleOptionsProps {
  readonly rules: BuncoRules;
  readonly onChange: (rules: BuncoRules) => void;
}

const setCounts = Array.from({ length: maxSets }, (_, index) => index + 1);
const switches = ['mustCall', 'wipeOut', 'babyEndsTurn', 'autoRing', 'keepPartners', 'groups'] as const;

export function RuleOptions({ rules, onChange }: RuleOptionsProps): JSX.Element {
  const t = words().options;
  const change = (changes: Partial<BuncoRules>): void => onChange({ ...rules, ...changes });
  return (
    <div class="rule-options">
      <div class="stack">
        <fieldset class="bunco-choice">
          <legend>{t.sets}</legend>
          {setCounts.map((sets) => (
            <button
              key={sets}
              type="button"
              class="button"
              aria-pressed={sets === rules.sets}
              onClick={() => change({ sets })}
            >
              {sets}
            </button>
          ))}
        </fieldset>
        <fieldset class="bunco-choice">
          <legend>{t.targets}</legend>
          {(['1-6', '2-6'] as const).map((targets) => (
            <button
              key={targets}
              type="button"
              class="button"
              aria-pressed={targets === rules.targets}
              onClick={() => change({ targets })}
            >
              {t.targetChoices[targets]}
            </button>
          ))}
        </fieldset>
        <fieldset>
          <legend>{t.rotation}</legend>
          {rotations.map((rotation) => (
            <label key={rotation} class="check">
              <input
                type="radio"
                name="rotation"
                checked={rotation === rules.rotation}
                onChange={() => change({ rotation })}
              />
              {t.rotations[rotation]}
            </label>
          ))}
        </fieldset>
      </div>
      <div class="stack rule-switches">
        <Check
          label={t.finishTurn}
          checked={rules.afterBell === 'finish-turn'}
          onChange={(on) => change({ afterBell: on ? 'finish-turn' : 'stop' })}
        />
        {switches.map((name) => (
          <Check key={name} label={t[name]} checked={rules[name]} onChange={(on) => change({ [name]: on })} />
        ))}
      </div>
    </div>
  );
}
