import type { JSX } from 'preact';
import type { TableView } from '../../../../rules/bunco/views.ts';
import { Icon } from '../../../shared/icon.tsx';
import { openSheet } from '../sheet.ts';
import { tableName, words } from '../words.ts';

export function TableMore({ table: { at, way } }: { readonly table: TableView }): JSX.Element {
  const t = words();
  const label = t.tables.moreAt(tableName(at.table), t.ways[way]);
  return (
    <button
      type="button"
      class="button quiet table-more"
      aria-label={label}
      onClick={() => openSheet({ name: 'table', table: at.table, round: at.round })}
    >
      <span>{t.ways[way]}</span>
      <Icon name="sliders" />
    </button>
  );
}
