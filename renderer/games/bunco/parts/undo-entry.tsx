import type { JSX } from 'preact';
import { buncoTableTexts } from '../../../../texts/bunco-table/index.ts';
import { commonTexts } from '../../../../texts/common/index.ts';
import { Icon } from '../../../shared/icon.tsx';
import { say } from '../../../shared/preferences.ts';
import type { AtTable } from './at-table.ts';
import { entryWords } from './entry-words.ts';
import './table-controls.css';

/** Takes back the table's own last entry, and says which that is. */
export function UndoEntry({ table, send }: Omit<AtTable, 'night'>): JSX.Element {
  const { at, undo } = table;
  return (
    <button
      type="button"
      class="button quiet undo-entry"
      disabled={!undo}
      onClick={() => undo && send({ type: 'undo-entry', at, entry: undo.id })}
    >
      <Icon name="undo" />
      <span>{undo ? say(buncoTableTexts).undoEntry(entryWords(undo, table)) : say(commonTexts).undo}</span>
    </button>
  );
}
