import type { OpenParty } from '#host/party/open-party.ts';
import type { Referee } from '#host/party/referee.ts';
import { Changes } from '#host/plumbing/service.ts';
import type { GuestId } from '#rules/core/guests.ts';
import { translate } from '#rules/core/language.ts';
import type { Pass, Scorekeeper } from '#rules/protocol/pass.ts';
import type { Problem } from '#rules/protocol/wire.ts';
import { lanTexts } from '#texts/lan/index.ts';
import type { Arrival } from './arrivals.ts';
import type { NameRequests } from './name-requests.ts';
import type { NameTags } from './name-tags.ts';
import type { Keeper, Scorekeepers } from './scorekeepers.ts';

/** Works out who a visitor is just now: which guest, at which table, and whether they have its scorepad. */
export class Passes {
  /** Someone has picked up this table's scorepad. */
  readonly pickedUp = new Changes<number>();
  /** The tables at which guests throw dice on their phones. */
  readonly throwing = new Set<number>();
  /** Finding a guest means searching the room, so each is looked for once until people move. */
  private readonly tables = new Map<GuestId, number | null>();

  constructor(
    private readonly referee: Referee,
    readonly nameTags: NameTags,
    readonly scorekeepers: Scorekeepers,
    readonly requests: NameRequests,
    private readonly isReadOnly: () => boolean,
  ) {
    referee.changes.listen((touched) => touched === 'all' && this.tables.clear());
  }

  passOf(arrival: Arrival): Pass {
    const { entrance, phone } = arrival;
    if (entrance.kind === 'table')
      return { ...entrance, scorekeeper: this.scorekeeper(entrance.table, phone) };
    if (entrance.kind !== 'guest') return { kind: entrance.kind };
    const guest = this.nameTags.guestOf(phone);
    const table = this.tableOf(arrival);
    const scorekeeper = this.scorekeeper(table, guest);
    const name = (guest !== null && this.nameTags.nameOf(guest)) || null;
    const asking = guest === null && this.requests.areTaken ? { given: this.requests.of(phone) } : undefined;
    return { kind: 'guest', guest, name, table, readOnly: this.isReadOnly(), scorekeeper, asking };
  }

  tableOf({ entrance, phone }: Arrival): number | null {
    if (entrance.kind === 'table') return entrance.table;
    const { party } = this.referee;
    const guest = entrance.kind === 'guest' ? this.nameTags.guestOf(phone) : null;
    if (!party || guest === null) return null;
    if (!this.tables.has(guest)) this.tables.set(guest, party.game.seating.tableOf(party.state, guest));
    return this.tables.get(guest) ?? null;
  }

  /** Who they would be on a scorepad. */
  keeperOf({ entrance, phone }: Arrival): Keeper | null {
    if (entrance.kind === 'table') return phone;
    return entrance.kind === 'guest' ? this.nameTags.guestOf(phone) : null;
  }

  /** Refuses a scorepad's command from any phone but the scorekeeper's. */
  permit(
    arrival: Arrival,
    { game, state }: OpenParty,
    command: { readonly type: string },
  ): Problem | undefined {
    const table = this.tableOf(arrival);
    const keeper = this.keeperOf(arrival);
    if (table === null || keeper === null) return undefined;
    if (command.type === 'throw') this.throwing.add(table);
    // A tap from before a guest moved on is refused for its round, and takes nobody's scorepad.
    if (game.phones.scorepadOf?.(state, command) !== table) return undefined;

    const scorekeeper = this.scorekeeper(table, keeper);
    if (scorekeeper.is === 'other') {
      const words = translate(lanTexts, (t) => t.notScorekeeper(scorekeeper.name));
      return { reason: 'not-scorekeeper', words };
    }
    if (scorekeeper.is === 'nobody') {
      this.scorekeepers.pickUp(table, keeper);
      this.pickedUp.tell(table);
    }
    return undefined;
  }

  private scorekeeper(table: number | null, own: Keeper | null): Scorekeeper {
    const keeper = table === null ? undefined : this.scorekeepers.at(table);
    if (keeper === undefined) return { is: 'nobody' };
    if (keeper === own) return { is: 'you' };
    return { is: 'other', name: (typeof keeper === 'number' && this.nameTags.nameOf(keeper)) || null };
  }
}
