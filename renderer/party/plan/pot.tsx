import type { JSX } from 'preact';
import { type Pot, type PrizePlan, potOf } from '../../../rules/bunco/prize-plan.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { words } from '../../games/bunco/console/words.ts';
import { formatMoney } from '../../shared/money.ts';
import { say } from '../../shared/preferences.ts';
import { AmountField } from './amount-field.tsx';

export interface PlanProps {
  readonly plan: PrizePlan;
  readonly onChange: (plan: PrizePlan) => void;
}

export function BuyIn({ plan, onChange }: PlanProps): JSX.Element {
  return (
    <AmountField
      label={words().plan.buyIn}
      unit="cents"
      amount={plan.buyInCents}
      onChange={(buyInCents) => onChange({ ...plan, buyInCents })}
    />
  );
}

export function potWords({ totalCents, causeCents, unsharedCents }: Pot, plan: PrizePlan): string {
  const t = words().plan;
  return [
    totalCents > 0 && t.pot(formatMoney(totalCents)),
    causeCents > 0 && t.forCause(formatMoney(causeCents), plan.cause.name),
    unsharedCents > 0 && t.unshared(formatMoney(unsharedCents)),
  ]
    .filter(Boolean)
    .join(' ');
}

export function worthWords(cents: number, gift: string): string {
  return [cents > 0 && formatMoney(cents), gift].filter(Boolean).join(' + ');
}

export function PlanSummary(props: { readonly plan: PrizePlan; readonly guestCount: number }): JSX.Element {
  const { plan, guestCount } = props;
  const pot = potOf(plan, guestCount);
  const prizes = plan.prizes.map(({ kind, gift }, index) =>
    [say(commonTexts).prizes[kind], worthWords(pot.prizeCents[index] ?? 0, gift)].filter(Boolean).join(': '),
  );
  return (
    <p class="hint">
      {potWords(pot, plan)} {prizes.join(' · ') || words().plan.none}
    </p>
  );
}
