import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type PrizePlan, potOf } from '../../../rules/bunco/prize-plan.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { words } from '../../games/bunco/console/words.ts';
import { Check } from '../../shared/check.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { say } from '../../shared/preferences.ts';
import { AmountField } from './amount-field.tsx';
import { BuyIn, type PlanProps, potWords } from './pot.tsx';
import { PrizeRows } from './prize-rows.tsx';
import './prize-plan.css';

function Cause({ plan, onChange }: PlanProps): JSX.Element {
  const t = words().plan;
  const { cause } = plan;
  const change = (changes: Partial<PrizePlan['cause']>): void =>
    onChange({ ...plan, cause: { ...cause, ...changes } });
  return (
    <>
      <label class="field">
        {t.cause}
        <input
          maxLength={80}
          value={cause.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </label>
      <div class="winners-pairs">
        <AmountField
          label={t.causeAmount}
          unit={cause.unit}
          amount={cause.amount}
          onChange={(amount) => change({ amount })}
        />
        <label class="field">
          {t.causeUnit}
          <select
            value={cause.unit}
            onChange={(event) =>
              change({ unit: event.currentTarget.value === 'cents' ? 'cents' : 'percent', amount: 0 })
            }
          >
            <option value="percent">{t.causeUnits.percent}</option>
            <option value="cents">{t.causeUnits.cents}</option>
          </select>
        </label>
      </div>
    </>
  );
}

interface PrizePlanDialogProps {
  readonly plan: PrizePlan;
  readonly guestCount: number;
  readonly onSave: (plan: PrizePlan) => void;
  readonly onClose: () => void;
}

export function PrizePlanDialog({
  plan: saved,
  guestCount,
  onSave,
  onClose,
}: PrizePlanDialogProps): JSX.Element {
  const t = words().plan;
  const [plan, setPlan] = useState(saved);
  const pot = potOf(plan, guestCount);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (plan !== saved) onSave(plan);
    onClose();
  };
  return (
    <Dialog wide title={t.title} onClose={onClose}>
      <form onSubmit={submit}>
        <div class="prize-plan">
          <PrizeRows plan={plan} pot={pot} onChange={setPlan} />
          <div class="stack">
            <BuyIn plan={plan} onChange={setPlan} />
            <Cause plan={plan} onChange={setPlan} />
            <Check
              label={t.rollOffTies}
              checked={plan.ties === 'roll-off'}
              onChange={(on) => setPlan({ ...plan, ties: on ? 'roll-off' : 'split' })}
            />
            <Check
              label={t.onePerPerson}
              checked={plan.onePerPerson}
              onChange={(onePerPerson) => setPlan({ ...plan, onePerPerson })}
            />
          </div>
        </div>
        <div class="row bunco-dialog-foot">
          <p role="status">{potWords(pot, plan)}</p>
          <button type="submit" class="button primary">
            {say(commonTexts).save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
