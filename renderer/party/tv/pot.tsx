import type { JSX } from 'preact';
import type { RoomView } from '../../../rules/bunco/views.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { Fit } from '../../shared/fit.tsx';
import { formatMoney } from '../../shared/money.ts';
import { say } from '../../shared/preferences.ts';
import './pot.css';

/** The pot and its part for a cause; nothing where no money is played for. */
export function Pot({ view: { pot, prizePlan } }: { readonly view: RoomView }): JSX.Element | null {
  const t = say(tvTexts).prizes;
  if (pot.totalCents === 0) return null;
  const sums = [
    { label: t.pot, cents: pot.totalCents },
    { label: t.raised(prizePlan.cause.name), cents: pot.causeCents },
  ].filter(({ cents }) => cents > 0);
  return (
    <div class="pot">
      {sums.map(({ label, cents }) => (
        <p key={label}>
          <Fit class="pot-sum tv-title">{formatMoney(cents)}</Fit>
          <span class="pot-label">{label}</span>
        </p>
      ))}
    </div>
  );
}
