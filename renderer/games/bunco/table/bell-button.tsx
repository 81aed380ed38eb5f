import type { JSX } from 'preact';
import { headTable } from '../../../../rules/bunco/seats.ts';
import { tableScreenTexts } from '../../../../texts/table-screen/index.ts';
import { Icon } from '../../../shared/icon.tsx';
import { say } from '../../../shared/preferences.ts';
import type { AtSeat } from './seat.ts';

/** The head table has the bell. */
export function BellButton({ view, readOnly, send }: AtSeat): JSX.Element | null {
  const t = say(tableScreenTexts).bunco;
  if (readOnly || view.table.number !== headTable) return null;
  return (
    <button type="button" class="button primary bell-button" onClick={() => send({ type: 'ring' })}>
      <Icon name="bell" /> {view.phase === 'seating' ? t.ringToStart : t.ringToEnd}
    </button>
  );
}
