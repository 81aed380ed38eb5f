import type { JSX } from 'preact';
import type { TableView } from '../../../../../rules/bunco/views.ts';
import { Action } from '../../../../shared/action.tsx';
import { playerName } from '../../parts/names.ts';
import { words } from '../../parts/words.ts';

interface MissedCallsProps {
  readonly table: TableView;
  readonly onCredit: (entry: number) => unknown;
}

export function MissedCalls({ table, onCredit }: MissedCallsProps): JSX.Element {
  const t = words().tables;
  return (
    <>
      {table.missedCalls.map(({ id, player }) => (
        <div key={id} class="missed-call">
          <p>{player && t.missedCall(playerName(player))}</p>
          <Action onPress={() => onCredit(id)}>{t.didCall}</Action>
        </div>
      ))}
    </>
  );
}
