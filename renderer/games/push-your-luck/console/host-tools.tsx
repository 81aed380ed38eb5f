import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PrintButton } from '../../../print/print-button.tsx';
import { Dialog } from '../../../shared/dialog.tsx';
import { Icon } from '../../../shared/icon.tsx';
import { UndoButton } from '../parts/controls/undo-button.tsx';
import { Rematch } from '../parts/rematch.tsx';
import { TableOptions } from '../parts/table-options.tsx';
import type { Table } from '../parts/use-table.ts';
import { words } from '../parts/words.ts';
import { Roster } from './roster.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import './host-tools.css';

interface HostToolsProps {
  readonly table: Table;
  /** Whether this screen may open a party, as the laptop's may. */
  readonly mayOpen: boolean;
  readonly onNewParty: () => void;
}

export function HostTools({ table, mayOpen, onNewParty }: HostToolsProps): JSX.Element {
  const t = words();
  const { view, send } = table;
  const [shown, setShown] = useState<'players' | 'sheet' | 'options' | null>(null);
  const close = (): void => setShown(null);
  const finished = view.phase === 'finished';
  const finish = (): void => {
    send({ type: 'finish' });
    close();
  };
  const tools = [
    ['players', 'people', t.players.title],
    ['sheet', 'edit', t.sheet.title],
    ['options', 'sliders', t.options],
  ] as const;
  return (
    <div class="row luck-tools">
      <UndoButton table={table} action={view.undo} />
      {tools.slice(0, finished ? 2 : 3).map(([name, icon, label]) => (
        <button key={name} type="button" class="button luck-tool" onClick={() => setShown(name)}>
          <Icon name={icon} /> {label}
        </button>
      ))}
      {finished && <PrintButton />}
      {finished && mayOpen && (
        <button type="button" class="button" onClick={onNewParty}>
          {t.end.newParty}
        </button>
      )}
      {finished && mayOpen && <Rematch view={view} />}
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
      {shown === 'options' && (
        <Dialog title={t.options} onClose={close}>
          <div class="stack">
            <TableOptions table={table} />
            <button type="button" class="button" onClick={finish}>
              <Icon name="trophy" /> {t.players.finish}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
