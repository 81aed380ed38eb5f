import type { TableView } from '../../../../../rules/bunco/views.ts';
import { matchesName } from '../../../../shared/name-search.ts';

/** The table with the number typed, or else those where someone's name matches. */
export function findTables(tables: readonly TableView[], typed: string): readonly TableView[] {
  if (!typed.trim()) return tables;
  const numbered = tables.filter(({ number }) => String(number) === typed.trim());
  if (numbered.length > 0) return numbered;
  return tables.filter(({ seats }) => seats.some(({ name }) => matchesName(name, typed)));
}
