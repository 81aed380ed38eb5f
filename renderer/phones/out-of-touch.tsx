import type { JSX } from 'preact';
import type { RoomView } from '../../rules/bunco/views.ts';
import { phonesTexts } from '../../texts/phones/index.ts';
import { Icon } from '../shared/icon.tsx';
import { say } from '../shared/preferences.ts';
import { useTopic } from '../shared/topics.ts';
import './strip.css';

const mostNamed = 12;

/** The tables whose score is waiting on a phone that cannot be heard. */
export function useTablesOutOfTouch(): readonly number[] {
  const unheard = useTopic('out-of-touch') ?? [];
  const party = useTopic('room');
  // Between rounds phones are in pockets.
  if (!party || ['seating', 'finished'].includes((party.view as { phase: string }).phase)) return [];
  if (party.game !== 'bunco') return unheard;
  const { tables } = party.view as RoomView;
  return unheard.filter((number) => {
    const table = tables[number - 1];
    return table?.winner === null && (table.way === 'scorepad' || table.way === 'virtual');
  });
}

export function TablesOutOfTouch(): JSX.Element | null {
  const t = say(phonesTexts);
  const tables = useTablesOutOfTouch();
  if (tables.length === 0) return null;
  const named = tables.slice(0, mostNamed).join(', ') + (tables.length > mostNamed ? '…' : '');
  return (
    <div class="phones-strip out-of-touch">
      <Icon name="phone" />
      <p role="status">{t.outOfTouch(tables.length, named)}</p>
    </div>
  );
}
