import type { JSX } from 'preact';
import type { LuckView } from '../../rules/push-your-luck/view.ts';
import type { PartyView } from '../../rules/wire.ts';
import { JoinCode } from '../phones/join-code.tsx';
import { Board } from './board/board.tsx';
import { UndoButton } from './controls/undo-button.tsx';
import { Victory } from './finale/victory.tsx';
import { Rematch } from './host/rematch.tsx';
import { useSounds } from './use-sounds.ts';
import { useTable } from './use-table.ts';
import './tv.css';

export function Tv({
  party,
  interactive,
}: {
  readonly party: PartyView<LuckView>;
  readonly interactive: boolean;
}): JSX.Element {
  const table = useTable(party, interactive ? 'all' : 'none');
  const { view } = table;
  const finished = view.phase === 'finished';
  useSounds(view);
  return (
    <div class="luck-tv" data-interactive={interactive}>
      <Board table={table} screen="tv" interactive={interactive}>
        {!finished && view.turns.length < view.players.length && <JoinCode />}
        {interactive && (
          <div class="luck-tv-tools">
            <UndoButton table={table} action={view.undo} />
            {finished && <Rematch view={view} />}
          </div>
        )}
      </Board>
      <Victory view={view} />
    </div>
  );
}
