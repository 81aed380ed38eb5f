import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useFresh } from '../../../../shared/fresh.ts';
import { useKeys } from '../../../../shared/keys.ts';
import { figure } from '../../../../shared/money.ts';
import type { Table } from '../use-table.ts';
import { words } from '../words.ts';

const quickAmounts = { farkle: [50, 100, 500, 1000], blisters: [1, 5, 10, 50] };

function digitsOf(text: string): string {
  return text.replace(/\D/g, '').slice(0, 5);
}

/** Takes a turn's total: typed, or added up from a few amounts. */
export function TotalPad({ table: { view, ready, send } }: { readonly table: Table }): JSX.Element {
  const t = words();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  // A double tap must not end the next player's turn as well.
  const fresh = useFresh(view.step);
  const points = Number(typed);
  const end = (total: number): void => {
    if (ready) send({ type: 'total', step: view.step, points: total });
  };
  // A refused total stays, to be put right.
  useEffect(() => setTyped(''), [view.step]);
  useKeys((key) => {
    if (/^\d$/.test(key)) field.current?.focus();
    return false;
  });
  return (
    <form
      class="luck-total-pad"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed !== '') end(points);
      }}
    >
      <label class="field">
        {t.moves.total}
        <input
          ref={field}
          class="display"
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => {
            currentTarget.value = digitsOf(currentTarget.value);
            setTyped(currentTarget.value);
          }}
        />
      </label>
      <div class="luck-amounts">
        {quickAmounts[view.game].map((amount) => (
          <button
            key={amount}
            type="button"
            class="button"
            onClick={() => setTyped((before) => digitsOf(String(Number(before) + amount)))}
          >
            +{figure(amount)}
          </button>
        ))}
      </div>
      <div class={`luck-moves ${fresh}`}>
        <button type="button" class="button luck-move" aria-disabled={!ready} onClick={() => end(0)}>
          {t.bust[view.game]}
        </button>
        <button type="submit" class="button primary luck-move" aria-disabled={!ready || typed === ''}>
          {points > 0 ? t.moves.bankPoints(figure(points)) : t.moves.bank}
        </button>
      </div>
    </form>
  );
}
