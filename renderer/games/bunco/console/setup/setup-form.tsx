import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BuncoMoreRules } from '#renderer/games/bunco/more-rules.tsx';
import { RulesInBrief } from '#renderer/games/bunco/parts/rule-set-choice.tsx';
import { cardWords, words } from '#renderer/games/bunco/parts/words.ts';
import { PrizePlanDialog } from '#renderer/party/plan/prize-plan-dialog.tsx';
import { BuyIn, PlanSummary } from '#renderer/party/plan/summary.tsx';
import { words as partyWords } from '#renderer/party/words.ts';
import { MoreRulesButton } from '#renderer/rule-book/more-rules.tsx';
import { SetupOffers } from '#renderer/rule-book/setup-offers.tsx';
import { Action } from '#renderer/shared/action.tsx';
import { Check } from '#renderer/shared/check.tsx';
import type { SetupProps } from '#renderer/shared/game-screens.ts';
import { NumberField } from '#renderer/shared/number-field.tsx';
import { maxGuests } from '#rules/core/guests.ts';
import { buncoCounts } from '#rules/games/bunco/counts.ts';
import { firstTables } from '#rules/games/bunco/first-tables.ts';
import type { BuncoRules } from '#rules/games/bunco/rule-sets.ts';
import { seatNumbers, tablesFor } from '#rules/games/bunco/seats.ts';
import type { PrizePlan } from '#rules/party/prizes/prize-plan.ts';
import { withTopPrizeFor } from '#rules/party/prizes/top-prize.ts';
import type { SetupOf } from '#rules/protocol/topics.ts';
import { isBigNight } from '../room.ts';
import { FirstMoves } from './first-moves.tsx';
import { Learn } from './learn.tsx';
import { ScoringChoice } from './scoring-choice.tsx';
import './setup-form.css';

export function SetupForm({
  setup,
  guests,
  isAhead,
  paidCents,
  onChange,
  onNeed,
  onOpen,
}: SetupProps<SetupOf<'bunco'>>): JSX.Element {
  const { setup: t, houseRules } = words();
  const { plan } = partyWords();
  const { rules, prizePlan, scoring, keepTables, tables: typedTables } = setup;
  const setRules = (changed: BuncoRules): void =>
    onChange({
      rules: changed,
      ...(changed.rankBy !== rules.rankBy && {
        prizePlan: withTopPrizeFor(prizePlan, changed.rankBy, rules.rankBy),
      }),
    });
  const setPrizePlan = (changed: PrizePlan): void => onChange({ prizePlan: changed });
  const [open, setOpen] = useState<'rules' | 'prizes' | null>(null);
  const close = (): void => setOpen(null);
  const cards = cardWords().setup;
  const isUnnamed = scoring === 'cards' && guests.length === 0;
  const tables = isUnnamed ? typedTables : firstTables(guests, keepTables ? Infinity : 0).tableCount;

  const guestCount = guests.length;

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isAhead) onOpen();
  };

  return (
    <>
      <Learn rules={rules} isAlone={guestCount === 1} />
      <form class="stack bunco-setup" onSubmit={submit}>
        <FirstMoves
          guests={guests}
          keepTables={keepTables}
          onChange={(keep) => onChange({ keepTables: keep })}
        />
        <ScoringChoice setup={setup} onChange={onChange} onNeed={onNeed} />
        <div class="row bunco-rules">
          <RulesInBrief rules={rules} />
          <MoreRulesButton onPress={() => setOpen('rules')} />
        </div>
        {isBigNight(tables) && (
          <Check
            label={houseRules.groups}
            checked={rules.groups}
            onChange={(groups) => setRules({ ...rules, groups })}
          />
        )}
        {(guestCount > 0 || isAhead || prizePlan.buyInCents > 0) && (
          <div>
            {' '}
            <div class="row bunco-buy-in">
              <BuyIn plan={prizePlan} onChange={setPrizePlan} />
              <Action look="quiet" icon="trophy" onPress={() => setOpen('prizes')}>
                {plan.change}
              </Action>
            </div>
            <PlanSummary plan={prizePlan} guestCount={guestCount} paidCents={paidCents} />{' '}
          </div>
        )}
        <div class="row bunco-open">
          {isUnnamed ? (
            <NumberField
              label={cards.tables}
              value={tables}
              least={1}
              most={tablesFor(maxGuests)}
              unit={1}
              onChange={(count) => onChange({ tables: count })}
            />
          ) : (
            <p class="hint">
              {tables === 0 ? t.noGuests : t.tables(tables, tables * seatNumbers.length - guests.length)}
            </p>
          )}
          {!isAhead && (
            <button type="submit" class="button primary" disabled={tables === 0}>
              {isUnnamed ? cards.start : t.drawSeats}
            </button>
          )}
        </div>
      </form>

      <SetupOffers onOpen={setOpen} />
      {open === 'rules' && <BuncoMoreRules rules={rules} onChange={setRules} onClose={close} />}
      {open === 'prizes' && (
        <PrizePlanDialog
          plan={prizePlan}
          counts={buncoCounts}
          guestCount={guestCount}
          paidCents={paidCents}
          onSave={setPrizePlan}
          onClose={close}
        />
      )}
    </>
  );
}
