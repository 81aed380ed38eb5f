import type { JSX } from 'preact';
import {
  type BlistersRules,
  type DiceColour,
  diceColours,
  longestTrail,
  type Trail,
  trailOf,
  trails,
} from '../../../../../rules/blisters/rule-sets.ts';
import { diceTexts } from '../../../../../texts/dice/index.ts';
import { Die } from '../../../../dice/die.tsx';
import { Check } from '../../../../shared/check.tsx';
import { NumberField } from '../../../../shared/number-field.tsx';
import { say } from '../../../../shared/preferences.ts';
import { words } from '../../parts/words.ts';

interface BlistersOptionsProps {
  readonly rules: BlistersRules;
  readonly onChange: (rules: BlistersRules) => void;
}

export function BlistersTrails({ rules, onChange }: BlistersOptionsProps): JSX.Element {
  const t = words();
  const setTarget = (target: number): void => onChange({ ...rules, target });
  return (
    <div class="luck-fields">
      <label class="field">
        {t.setup.trail}
        <select value={rules.target} onChange={({ currentTarget }) => setTarget(Number(currentTarget.value))}>
          {Object.entries(trails).map(([trail, miles]) => (
            <option key={trail} value={miles}>
              {t.trails[trail as Trail]}
            </option>
          ))}
          {!trailOf(rules.target) && <option value={rules.target}>{t.setup.ownTrail}</option>}
        </select>
      </label>
      <NumberField
        label={t.setup.length}
        value={rules.target}
        least={1}
        most={longestTrail}
        unit={1}
        onChange={setTarget}
      />
    </div>
  );
}

export function BlistersDice({ rules, onChange }: BlistersOptionsProps): JSX.Element {
  const t = words().setup;
  const names = say(diceTexts).colours;
  // A colour that is already in use swaps places, so the three always differ.
  const repaint = (old: DiceColour, fresh: DiceColour): void => {
    const swap = (colour: DiceColour): DiceColour => ({ [fresh]: old, [old]: fresh })[colour] ?? colour;
    const [first, second, third] = rules.colours;
    onChange({ ...rules, colours: [swap(first), swap(second), swap(third)] });
  };
  return (
    <>
      <Check
        label={t.latePairs}
        checked={rules.latePairs}
        onChange={(latePairs) => onChange({ ...rules, latePairs })}
      />
      <div class="luck-fields luck-colours">
        {rules.colours.map((colour, index) => (
          <label key={index} class="field">
            <span>
              <Die face={3} colour={colour} decorative /> {t.colour(index + 1)}
            </span>
            <select
              value={colour}
              onChange={({ currentTarget }) => repaint(colour, currentTarget.value as DiceColour)}
            >
              {diceColours.map((option) => (
                <option key={option} value={option}>
                  {names[option]}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </>
  );
}
