import type { BuncoCommand } from '../../../../rules/bunco/schemas.ts';
import type { RoomView } from '../../../../rules/bunco/views.ts';
import type { Answer } from '../../../../rules/wire.ts';

/** What every part of the console is given. `play` stays the same function for the whole party. */
export interface InRoom {
  readonly room: RoomView;
  readonly play: (command: BuncoCommand) => Promise<Answer>;
}

/** With more tables than this, each gets a line rather than a card. */
const mostCards = 6;

export function isBigNight(tableCount: number): boolean {
  return tableCount > mostCards;
}
