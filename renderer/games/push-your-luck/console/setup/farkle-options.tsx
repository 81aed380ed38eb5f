import type { JSX } from 'preact';
import {
  type AlikeValue,
  type FarkleRules,
  farkleLimits,
  farkleMenu,
  farkleRuleSets,
  farkleUnit,
} from '../../../../../rules/farkle/rule-sets.ts';
import { Check } from '../../../../shared/check.tsx';
import { NumberField } from '../../../../shared/number-field.tsx';
import { words } from '../../parts/words.ts';

interface FarkleOptionsProps {
  readonly rules: FarkleRules;
  readonly onChange: (rules: FarkleRules) => void;
}

function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

interface AlikeFieldProps {
  readonly label: string;
  readonly value: AlikeValue;
  readonly onChange: (value: AlikeValue) => void;
}

function AlikeField({ label, value, onChange }: AlikeFieldProps): JSX.Element {
  const t = words().setup;
  const choose = (times: number): void => onChange(times > 0 ? { times } : { points: 0 });
  return (
    <div class="luck-fields">
      <label class="field">
        {label}
        <select
          value={'times' in value ? value.times : 0}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {[...Array(farkleLimits.alikeTimes + 1).keys()].map((times) => (
            <option key={times} value={times}>
              {times > 0 ? t.timesTriple(times) : t.fixedPoints}
            </option>
          ))}
        </select>
      </label>
      {'points' in value && (
        <NumberField
          label={t.pointsFor(label)}
          value={value.points}
          most={farkleLimits.alikePoints}
          unit={farkleUnit}
          onChange={(points) => onChange({ points })}
        />
      )}
    </div>
  );
}

export function FarkleRuleSets({ rules, onChange }: FarkleOptionsProps): JSX.Element {
  const t = words().setup;
  const inForce = farkleMenu.find((name) =>
    keysOf(rules).every(
      (key) => key === 'target' || JSON.stringify(rules[key]) === JSON.stringify(farkleRuleSets[name][key]),
    ),
  );
  const choose = (name: string): void => {
    const chosen = farkleMenu.find((offered) => offered === name);
    if (chosen) onChange({ ...farkleRuleSets[chosen], target: rules.target });
  };
  return (
    <div class="luck-fields">
      <label class="field">
        {t.rules}
        <select value={inForce ?? 'house'} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {farkleMenu.map((name) => (
            <option key={name} value={name}>
              {t.ruleSets[name]}
            </option>
          ))}
          {!inForce && <option value="house">{t.house}</option>}
        </select>
      </label>
      <NumberField
        label={t.values.target}
        value={rules.target}
        least={farkleUnit}
        most={farkleLimits.target}
        unit={farkleUnit}
        onChange={(target) => onChange({ ...rules, target })}
      />
    </div>
  );
}

export function FarkleValues({ rules, onChange }: FarkleOptionsProps): JSX.Element {
  const t = words().setup;
  return (
    <>
      {keysOf(t.switches).map((key) => (
        <Check
          key={key}
          label={t.switches[key]}
          checked={rules[key]}
          onChange={(on) => onChange({ ...rules, [key]: on })}
        />
      ))}
      <p class="hint">{t.zeroIsOff}</p>
      <div class="luck-fields">
        {keysOf(t.values)
          .filter((key) => key !== 'target')
          .map((key) => (
            <NumberField
              key={key}
              label={t.values[key]}
              value={rules[key]}
              most={farkleLimits[key]}
              unit={farkleUnit}
              onChange={(value) => onChange({ ...rules, [key]: value })}
            />
          ))}
      </div>
      {keysOf(t.alike).map((key) => (
        <AlikeField
          key={key}
          label={t.alike[key]}
          value={rules[key]}
          onChange={(value) => onChange({ ...rules, [key]: value })}
        />
      ))}
    </>
  );
}
