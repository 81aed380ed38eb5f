import type { JSX } from 'preact';
import type { GuestRow, RoomView } from '../../../../../rules/bunco/views.ts';
import { Action } from '../../../../shared/action.tsx';
import { GuestSearch } from '../../../../shared/guest-search.tsx';
import { showDialog } from '../open-dialog.ts';
import { words } from '../words.ts';

export function whereIs({ left, canWin, seated }: GuestRow, atTable: (table: number) => string): string {
  const t = words().guests;
  if (left) return canWin ? t.left : t.leftNoPrize;
  return seated ? atTable(seated.table) : t.waiting;
}

export function Standings({ room }: { readonly room: RoomView }): JSX.Element {
  const t = words().guests;
  const hasPoints = room.standings.some(({ points }) => points > 0);
  const counts = (['wins', 'losses', 'buncos', 'babyBuncos', 'points'] as const).filter(
    (column) => column !== 'points' || hasPoints,
  );
  return (
    <GuestSearch guests={room.standings} onOnly={({ id }) => showDialog({ name: 'guest', guest: id })}>
      {(guests) => (
        <table class="bunco-standings">
          <thead>
            <tr>
              {(['place', 'name', ...counts, 'table'] as const).map((column) => (
                <th key={column} scope="col" data-column={column}>
                  {t.columns[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {guests.map((guest) => (
              <tr key={guest.id} data-leads={guest.place === 1 && guest.wins > 0}>
                <td class="display">{guest.place}</td>
                <th scope="row">
                  <Action
                    look="quiet"
                    icon="edit"
                    onPress={() => showDialog({ name: 'guest', guest: guest.id })}
                  >
                    {guest.name}
                  </Action>
                </th>
                {counts.map((column) => (
                  <td key={column} data-column={column}>
                    {guest[column]}
                  </td>
                ))}
                <td class="hint" data-column="table">
                  {whereIs(guest, String)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </GuestSearch>
  );
}
