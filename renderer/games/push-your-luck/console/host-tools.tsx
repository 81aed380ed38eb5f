import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AskedNames } from '#renderer/phones/asked-names.tsx';
import { Action } from '#renderer/shared/action.tsx';
import { pass } from '#renderer/shared/connection.ts';
import { Dialog } from '#renderer/shared/dialog.tsx';
import type { PlayProps } from '#renderer/shared/game-screens.ts';
import { Icon } from '#renderer/shared/icon.tsx';
import { ask, send } from '#renderer/shared/outbox.ts';
import { say } from '#renderer/shared/preferences.ts';
import { nameKey } from '#rules/core/names.ts';
import { consoleTexts } from '#texts/console/index.ts';
import { UndoButton } from '../parts/controls/undo-button.tsx';
import { Rematch } from '../parts/rematch.tsx';
import type { Room } from '../parts/room.ts';
import type { Table } from '../parts/use-table.ts';
import { words } from '../parts/words.ts';
import { Roster } from './roster.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import './host-tools.css';

interface HostToolsProps extends Omit<PlayProps<Room>, 'party'> {
  readonly table: Table;
  readonly room: Room;

  readonly onPrizes: () => void;
}

export function HostTools({ table, room, onPrizes, onNewParty, onPrint }: HostToolsProps): JSX.Element {
  const t = words();
  const { view } = table;
  const [shown, setShown] = useState<'players' | 'sheet' | null>(null);
  const close = (): void => setShown(null);
  const finished = view.phase === 'finished';
  const mayOpen = pass.value?.kind === 'laptop';
  const hasPrizes = room.prizePlan.prizes.length + room.prizePlan.ownCounts.length > 0;

  const dealIn = async (name: string): Promise<string | undefined> => {
    const listed = view.players.find((player) => !player.left && nameKey(player.name) === nameKey(name));
    if (listed) return listed.name;
    return (await send(table.partyId, { type: 'add-guest', name })).problem ? undefined : name;
  };
  const anotherGame = async (): Promise<void> => {
    await ask('calendar', { type: 'play-again' });
    onNewParty();
  };
  const tools = [
    ['players', 'people', t.players.title],
    ['sheet', 'edit', t.sheet.title],
  ] as const;
  return (
    <div class="row luck-tools">
      {!finished && mayOpen && <AskedNames onAccept={dealIn} />}
      <UndoButton table={table} action={view.undo} />
      {tools.map(([name, icon, label]) => (
        <button key={name} type="button" class="button luck-tool" onClick={() => setShown(name)}>
          <Icon name={icon} /> {label}
        </button>
      ))}
      {finished && onPrint && (
        <Action icon="print" onPress={onPrint}>
          {say(consoleTexts).panels.print}
        </Action>
      )}
      {finished && mayOpen && (
        <button type="button" class="button" onClick={anotherGame}>
          {t.end.newParty}
        </button>
      )}
      {finished && mayOpen && <Rematch primary={!hasPrizes} />}
      {finished && hasPrizes && (
        <Action look="primary" icon="trophy" onPress={onPrizes}>
          {t.end.prizes}
        </Action>
      )}

      {shown === 'players' && (
        <Dialog title={t.players.title} wide onClose={close}>
          <Roster table={table} />
        </Dialog>
      )}
      {shown === 'sheet' && (
        <Dialog title={t.sheet.title} wide onClose={close}>
          <ScoreSheet table={table} />
        </Dialog>
      )}
    </div>
  );
}
