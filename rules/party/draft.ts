import type { Context, PartyDeed } from '../game.ts';
import type { Award } from './awards.ts';
import type { Entrant } from './entrants.ts';
import type { PartyEvent } from './events.ts';
import type { Party } from './state.ts';

/** A decision in the making. Each event is applied at once, so the next can build on it. */
export interface Draft {
  readonly context: Context;
  readonly party: Party;
  readonly isFinished: boolean;
  readonly entrants: readonly Entrant[];
  readonly awards: readonly Award[];
  /** Opens a step that the host's undo can take back, in a game that lends its undo. */
  begin(deed: PartyDeed): void;
  add(event: PartyEvent): void;
}
