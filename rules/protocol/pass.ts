import type { GuestId } from '../core/guests.ts';

/** Who has a table's scorepad, as one phone is told it. */
export type Scorekeeper =
  | { readonly is: 'nobody' | 'you' }
  /** The name is null for a screen that stays with the table. */
  | { readonly is: 'other'; readonly name: string | null };

/** A screen that stays with one table. */
export interface TablePass {
  readonly kind: 'table';
  readonly table: number;
  readonly scorekeeper: Scorekeeper;
}

/** A name that was typed on a phone, and what the host has said to it. */
export interface GivenName {
  readonly name: string;
  readonly is: 'waiting' | 'accepted' | 'declined';
}

export interface GuestPass {
  readonly kind: 'guest';
  /** Null until they have picked their name. */
  readonly guest: GuestId | null;
  /** Null too for a guest who has left. */
  readonly name: string | null;
  /** Where they sit now, if anywhere. */
  readonly table: number | null;
  readonly readOnly: boolean;
  /** Set for a phone that is nobody's yet, while it may give a name of its own. */
  readonly asking?: { readonly given: GivenName | undefined } | undefined;
  readonly scorekeeper: Scorekeeper;
}

/** What a connection is let in as. `host` is the host's phone, `door` a volunteer's, and `tv` a TV on the network. */
export type Pass = { readonly kind: 'laptop' | 'host' | 'tv' | 'door' } | TablePass | GuestPass;
