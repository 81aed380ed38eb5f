import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usualPrizePlan } from '../../../../../rules/bunco/prize-plan.ts';
import { buncoRuleSets } from '../../../../../rules/bunco/rule-sets.ts';
import type { BuncoSetup } from '../../../../../rules/bunco/schemas.ts';
import { seatNumbers } from '../../../../../rules/bunco/seats.ts';
import type { ScoringMethod } from '../../../../../rules/bunco/table.ts';
import { BuyIn, PlanSummary } from '../../../../party/plan/pot.tsx';
import { PrizePlanDialog } from '../../../../party/plan/prize-plan-dialog.tsx';
import { RuleBookButton } from '../../../../rule-book/rule-book-button.tsx';
import { Action } from '../../../../shared/action.tsx';
import { Check } from '../../../../shared/check.tsx';
import { Dialog } from '../../../../shared/dialog.tsx';
import type { SetupProps } from '../../../../shared/game-screens.ts';
import { RuleOptions } from '../../parts/rule-options.tsx';
import { RuleSetChoice } from '../../parts/rule-set-choice.tsx';
import { isBigNight } from '../room.ts';
import { WayChoice } from '../way-choice.tsx';
import { words } from '../words.ts';
import './setup-form.css';

export function SetupForm({ guests, last, onOpen }: SetupProps<BuncoSetup>): JSX.Element {
  const { setup: t, options, plan } = words();
  const [rules, setRules] = useState(last?.rules ?? buncoRuleSets.classic);
  const [prizePlan, setPrizePlan] = useState(last?.prizePlan ?? usualPrizePlan);
  const [way, setWay] = useState<ScoringMethod>('paper');
  const [title, setTitle] = useState('');
  const [open, setOpen] = useState<'rules' | 'prizes' | null>(null);
  const close = (): void => setOpen(null);
  const tables = Math.ceil(guests.length / seatNumbers.length);

  const submit = (event: Event): void => {
    event.preventDefault();
    onOpen({ title, guests, rules, prizePlan, way });
  };

  return (
    <>
      <form class="stack bunco-setup" onSubmit={submit}>
        <RuleSetChoice rules={rules} onChange={setRules} onMore={() => setOpen('rules')} />
        {isBigNight(tables) && (
          <Check
            label={options.groups}
            checked={rules.groups}
            onChange={(groups) => setRules({ ...rules, groups })}
          />
        )}
        <div>
          <WayChoice question={t.scoring} way={way} onChoose={setWay} />
          <p class="hint">{t.wayHints[way]}</p>
        </div>
        <div>
          <div class="row bunco-buy-in">
            <BuyIn plan={prizePlan} onChange={setPrizePlan} />
            <Action look="quiet" icon="trophy" onPress={() => setOpen('prizes')}>
              {plan.change}
            </Action>
          </div>
          <PlanSummary plan={prizePlan} guestCount={guests.length} />
        </div>
        <div class="row bunco-open">
          <p class="hint">
            {tables === 0 ? t.noGuests : t.tables(tables, tables * seatNumbers.length - guests.length)}
          </p>
          <button type="submit" class="button primary" disabled={tables === 0}>
            {t.drawSeats}
          </button>
        </div>
      </form>
      {open === 'rules' && (
        <Dialog wide title={t.moreRules} onClose={close}>
          <RuleOptions rules={rules} onChange={setRules} />
          <div class="row bunco-dialog-foot">
            <label class="field">
              {t.title}
              <input maxLength={80} value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
            </label>
            <RuleBookButton rules={rules} />
            <Action look="primary" onPress={close}>
              {t.done}
            </Action>
          </div>
        </Dialog>
      )}
      {open === 'prizes' && (
        <PrizePlanDialog plan={prizePlan} guestCount={guests.length} onSave={setPrizePlan} onClose={close} />
      )}
    </>
  );
}
