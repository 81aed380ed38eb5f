import { useRef } from 'preact/hooks';
import type { BuncoCommand, TableCommand } from '../../../../rules/bunco/schemas.ts';
import { followsRoller } from '../../../../rules/bunco/table.ts';
import { withUnsent } from '../../../../rules/bunco/unsent.ts';
import type { TableScreenView, TableView } from '../../../../rules/bunco/views.ts';
import { unanswered } from '../../../shared/outbox.ts';

/** This phone's commands for the table as it now stands that the host has not answered, by their ids. */
export function unsentAt(partyId: string, { at }: TableView): [string, TableCommand][] {
  return unanswered.value.flatMap((message): [string, TableCommand][] => {
    const command = message.command as BuncoCommand;
    if (message.partyId !== partyId || !('at' in command)) return [];
    const { round, table, epoch } = command.at;
    return round === at.round && table === at.table && epoch === at.epoch ? [[message.id, command]] : [];
  });
}

/**
 * The view with this phone's unanswered taps added. They are added to the table as it stood before the first,
 * since a later view may already hold a tap whose answer was lost.
 */
export function useUnsent(partyId: string, view: TableScreenView): TableScreenView {
  const { table } = view;
  const since = useRef({ table, commands: new Map<string, TableCommand>() });
  const unsent = unsentAt(partyId, table);
  const isSameTable = JSON.stringify(since.current.table.at) === JSON.stringify(table.at);
  if (unsent.length === 0 || !isSameTable) since.current = { table, commands: new Map() };
  const { table: before, commands } = since.current;
  if (unsent.length === 0 || followsRoller(table.way) || (table.winner !== null && before.winner === null))
    return view;

  for (const [id, command] of unsent) commands.set(id, command);
  const stage = before.stage === 'playing' && table.stage !== 'playing' ? 'stopped' : before.stage;
  return { ...view, table: withUnsent({ ...before, way: table.way, stage }, [...commands.values()], view) };
}
