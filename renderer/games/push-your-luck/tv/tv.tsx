import type { JSX } from 'preact';
import type { LuckView } from '../../../../rules/push-your-luck/view.ts';
import type { PartyView } from '../../../../rules/wire.ts';
import { JoinCode } from '../../../phones/join-code.tsx';
import { useTopic } from '../../../shared/topics.ts';
import { Board } from '../parts/board/board.tsx';
import { UndoButton } from '../parts/controls/undo-button.tsx';
import { Rematch } from '../parts/rematch.tsx';
import { useSounds } from '../parts/use-sounds.ts';
import { useTable } from '../parts/use-table.ts';
import { Victory } from './victory.tsx';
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
  const link = useTopic('join');
  const inviting = Boolean(link) && !finished && view.turns.length < view.players.length;
  useSounds(view);
  return (
    <div class="luck-tv" data-interactive={interactive} data-inviting={inviting}>
      <Board table={table} screen="tv" interactive={interactive}>
        {inviting && <JoinCode />}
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
