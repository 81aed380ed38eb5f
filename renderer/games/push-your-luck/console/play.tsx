import type { JSX } from 'preact';
import type { LuckView } from '../../../../rules/push-your-luck/view.ts';
import type { PartyView } from '../../../../rules/wire.ts';
import { pass } from '../../../shared/connection.ts';
import { Board } from '../parts/board/board.tsx';
import { useSounds } from '../parts/use-sounds.ts';
import { useTable } from '../parts/use-table.ts';
import { HostTools } from './host-tools.tsx';

export function Play({
  party,
  onNewParty,
}: {
  readonly party: PartyView<LuckView>;
  readonly onNewParty: () => void;
}): JSX.Element {
  const table = useTable(party, 'all');
  useSounds(table.view);
  return (
    <Board table={table} screen="console" interactive>
      <HostTools table={table} mayOpen={pass.value?.kind === 'laptop'} onNewParty={onNewParty} />
    </Board>
  );
}
