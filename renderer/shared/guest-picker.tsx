import type { JSX } from 'preact';
import type { PlayerId } from '../../rules/bunco/seats.ts';
import type { PlayerView } from '../../rules/bunco/views.ts';
import { closeDialog } from '../games/bunco/console/open-dialog.ts';
import { Action } from './action.tsx';
import { Dialog } from './dialog.tsx';
import { byName, GuestSearch } from './guest-search.tsx';

interface GuestPickerProps {
  readonly question: string;
  readonly players: readonly PlayerView[];
  readonly onPick: (player: PlayerId) => unknown;
}

export function GuestPicker({ question, players, onPick }: GuestPickerProps): JSX.Element {
  const pick = ({ id }: PlayerView): void => {
    closeDialog();
    onPick(id);
  };
  return (
    <Dialog wide title={question} onClose={closeDialog}>
      <GuestSearch guests={byName(players)} onOnly={pick}>
        {(found) => (
          <div class="guest-picker">
            {found.map((player) => (
              <Action key={player.id} onPress={() => pick(player)}>
                {player.name}
              </Action>
            ))}
          </div>
        )}
      </GuestSearch>
    </Dialog>
  );
}
