import type { JSX } from 'preact';
import type { GameName } from '#rules/core/game.ts';
import type { ListedGuest } from '#rules/core/guests.ts';
import type { PlannedComputer } from '#rules/party/plan/plan.ts';
import type { PartyView } from '#rules/protocol/wire.ts';

export interface SetupProps<Setup> {
  readonly setup: Setup;
  readonly guests: readonly ListedGuest[];
  readonly computers: readonly PlannedComputer[];
  /** It is being planned for a later day, so nothing opens it. */
  readonly isAhead: boolean;
  /** What the guests are known to have paid, which the pot is then made of. */
  readonly paidCents: number | null;
  /** Opens what a way of scoring needs. */
  onNeed(need: 'bell' | 'phones' | 'tray'): void;
  onChange(changes: Partial<Setup>): void;
  onComputers(computers: readonly PlannedComputer[]): void;
  onOpen(): void;
}

export interface PlayProps<Room> {
  readonly party: PartyView<Room>;
  readonly onNewParty: () => void;
  /** Files are for the laptop alone, so the host's phone gives none. */
  readonly onPrint?: (() => void) | undefined;
}

/** What a game gives the console, and the host's phone. */
export interface GamePlay<Room = unknown> {
  Play(props: PlayProps<Room>): JSX.Element;
  /** Whether play at this table cannot go on without its phone. */
  waitsOnPhone(room: Room, table: number): boolean;
}

export interface GameConsole<Setup = unknown, Room = unknown> extends GamePlay<Room> {
  /** The game's half of the set-up: its options, and the button that opens the party. */
  SetupForm(props: SetupProps<Setup>): JSX.Element;
}

/** Each game's part, fetched when it is first needed. */
export type ByGame<Part> = Readonly<Record<GameName, () => Promise<Part>>>;

/** What a game gives the TV. An `interactive` one is on the host's only display, and takes answers. */
export interface GameTv<Room = unknown> {
  Tv(props: { readonly party: PartyView<Room>; readonly interactive: boolean }): JSX.Element;
}

export interface TableProps<View> {
  readonly party: PartyView<View>;
  /** Whose phone it is; null for a screen that stays with the table. */
  readonly guest: number | null;
  readonly readOnly: boolean;
}

export interface UnseatedProps<View> {
  readonly party: PartyView<View>;
  readonly readOnly: boolean;
  /** What is said to a guest who has no seat, where the game has nothing better. */
  readonly children: JSX.Element;
}

/** What a game gives a table's screen or a guest's phone. */
export interface GameTable<View = unknown, GuestView = unknown> {
  Unseated?(props: UnseatedProps<GuestView>): JSX.Element;
  TableScreen(props: TableProps<View>): JSX.Element;
}
