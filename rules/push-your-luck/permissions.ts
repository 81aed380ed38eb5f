import type { GuestId } from '../guests.ts';
import type { LuckCommand } from './commands.ts';
import type { Action, LuckState } from './state.ts';

/** A phone takes back moves, never the host's changes; a guest's own phone only that guest's. */
export function mayUndoAtTable({ kind, player }: Action, guest: GuestId | null): boolean {
  if (guest === null && kind === 'hand') return true;
  return (kind === 'throw' || kind === 'bank' || kind === 'bust') && (guest === null || guest === player);
}

export function tableMay(
  { play, past }: LuckState,
  command: LuckCommand,
  table: number,
  guest: GuestId | null,
): boolean {
  if (table !== 1) return false;
  switch (command.type) {
    case 'pick':
    case 'throw':
    case 'enter':
    case 'bank':
    case 'total':
    case 'ring':
      return guest === null || guest === play.flow.roller;
    case 'undo':
      return !past || mayUndoAtTable(past.action, guest);
    case 'hand':
    case 'set-way':
    case 'set-coach':
      return guest === null;
    default:
      return false;
  }
}
