import type { IncomingMessage } from 'node:http';
import type { Host } from '#host/host.ts';
import type { Referee } from '#host/party/referee.ts';
import { causeOf } from '#host/plumbing/problems.ts';
import { ReadOnlyService } from '#host/plumbing/read-only-service.ts';
import { Changes, type Service, type Services } from '#host/plumbing/service.ts';
import { servePictures } from '#host/routes/pictures.ts';
import type { Connection } from '#host/screens/connection.ts';
import { turnAway } from '#host/screens/connection.ts';
import { limits } from '#host/screens/limits.ts';
import type { PreferencesService } from '#host/services/preferences.ts';
import type { Store } from '#host/store/store.ts';
import { summaryOf } from '#rules/party/facts.ts';
import { type LanRequest, type LanView, type Links, lanRequestSchema } from '#rules/protocol/lan.ts';
import type { Answer } from '#rules/protocol/wire.ts';
import { isLocalName } from './addresses.ts';
import { readArrival } from './arrivals.ts';
import { Codes } from './codes.ts';
import { lanApp, lanPages } from './lan-app.ts';
import { LanSwitch } from './lan-switch.ts';
import { NameRequests } from './name-requests.ts';
import { NameTags } from './name-tags.ts';
import { Passes } from './passes.ts';
import { PhoneService } from './phone-service.ts';
import type { Board } from './plain-scoreboard.ts';
import { Scorekeepers } from './scorekeepers.ts';
import { Visitors } from './visitors.ts';
import { WaitingTvs } from './waiting-tvs.ts';

/** With more, a thousand phones are told where they sit only after the taps that came meanwhile. */
const tablesInAHall = 50;
const hallPauseMs = 100;
const beatMs = 1000;
const phonePatienceMs = 5000;
const beatsBetweenLooks = 3;

/** Opens the party to the local network, and keeps track of who has come in. */
export class Lan implements Service<'lan'> {
  readonly requestSchema = lanRequestSchema;
  readonly changes = new Changes();
  readonly board: Board;
  private readonly switch: LanSwitch;
  private readonly codes: Codes;
  private readonly passes: Passes;
  private readonly visitors: Visitors;

  private readonly waitingTvs = new WaitingTvs();
  private readonly heartbeat = setInterval(() => this.beat(), beatMs).unref();
  private beats = 0;
  private party: { readonly id: string | undefined; readonly tableCount: number } = { id: '', tableCount: 0 };
  private reached = false;
  private shutOut: LanView['shutOut'] = null;
  private turnOn = async (): Promise<void> => {};
  /** Requests take turns, since the switch takes a moment. */
  private lastRequest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly referee: Referee,
    preferences: PreferencesService,
  ) {
    this.switch = new LanSwitch(store);
    this.codes = new Codes(store, () => referee.party?.id);
    this.passes = new Passes(
      referee,
      new NameTags(store),
      new Scorekeepers(store),
      new NameRequests(referee),
      () => this.switch.readOnly,
    );
    this.visitors = new Visitors(this.passes);
    this.passes.requests.changes.listen(() => this.changes.tell());

    this.board = { referee, preferences, joinLink: () => this.links()?.guests ?? null };
    this.followParty();
    // After the other listeners, so that the tables hear of the bell first.
    referee.changes.listen((touched) => {
      if (touched !== 'all') return;
      if (this.party.tableCount > tablesInAHall && referee.party?.id === this.party.id)
        setTimeout(() => this.followParty(), hallPauseMs).unref();
      else queueMicrotask(() => this.followParty());
    });
  }

  services(): Pick<Services, 'lan' | 'phone' | 'join' | 'out-of-touch'> {
    return {
      lan: this,

      phone: new PhoneService(this.passes, this.visitors),
      join: new ReadOnlyService(this.changes, this.board.joinLink),
      'out-of-touch': new ReadOnlyService(this.changes, () =>
        this.visitors.tablesOutOfTouch(this.party.tableCount),
      ),
    };
  }

  /** Switches on if asked to, or if it was on when the host stopped. */
  async start(host: Host, port: number, isAsked: boolean): Promise<void> {
    const app = lanApp(this.board, this.codes, this.waitingTvs);
    const pageAt = lanPages(this.codes, () => {
      this.reached = true;
    });
    servePictures(app, this.store.pictures);
    this.turnOn = async () => {
      this.codes.provideFor(this.party.tableCount);
      await this.switch.turnOn({
        port,
        pageAt,
        app,
        answersTo: isLocalName,
        sockets: {
          mostMessageBytes: limits.host.mostMessageBytes,
          patienceMs: phonePatienceMs,
          onConnection: (connection, request) => this.admitFromNetwork(connection, request, host),
        },
      });
    };
    // The laptop alone can run the party, so it starts even if the network cannot be served.
    if (isAsked || this.switch.wasLeftOn(this.referee.party?.playedAt ?? 0))
      await this.turnOn().catch((error) => console.error(causeOf(error)));
  }

  admitFromLaptop(connection: Connection, request: IncomingMessage, host: Host): void {
    const arrival = readArrival(request);
    if (arrival?.entrance.kind === 'table') this.visitors.admit({ ...arrival, code: null }, connection, host);
    else host.connect(connection);
  }

  view(): LanView {
    const inTouch = this.visitors.guestsInTouch();
    return {
      on: this.switch.isOn,
      shutOut: this.shutOut,
      readOnly: this.switch.readOnly,
      addresses: this.switch.addresses,
      links: this.links(),
      reached: this.reached,
      guests: this.passes.nameTags.wearers().map((guest) => ({ ...guest, inTouch: inTouch.has(guest.id) })),
      names: this.passes.requests.waiting(),
      hostPhones: this.visitors.count('host'),
      doorPhones: this.visitors.count('door'),
      tvsLetIn: this.codes.tvCount,
      tvsWaiting: this.waitingTvs.numbers(),
    };
  }

  async handle(request: LanRequest): Promise<Answer> {
    const done = this.lastRequest.then(() => this.carryOut(request));
    this.lastRequest = done.catch(() => {});
    try {
      await done;
      return {};
    } finally {
      this.visitors.turnAwayUnless((entrance, code) => this.codes.opens(entrance, code));
      this.visitors.renewPasses();
      this.changes.tell();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.lastRequest;
    await this.switch.close();
  }

  private carryOut(request: LanRequest): void | Promise<void> {
    switch (request.type) {
      case 'switch':
        if (request.on) {
          this.shutOut = null;
          return this.turnOn();
        }
        this.reached = false;
        this.waitingTvs.clear();
        this.passes.requests.clear();
        return this.switch.turnOff();
      case 'read-only':
        return this.switch.choose({ readOnly: request.readOnly });
      case 'use-address':
        return this.switch.choose({
          address: this.switch.addresses.find(({ address }) => address === request.address) ?? null,
        });
      case 'new-code':
        this.codes.replace(request.for);
        if (request.for !== 'guests') return;
        this.passes.requests.clear();
        return this.passes.nameTags.freeAll();
      case 'free-name':
        return this.passes.nameTags.free(request.guest);
      case 'answer-tv': {
        const code = this.waitingTvs.answer(request.number, request.letIn);
        return code && request.letIn ? this.codes.letTvIn(code) : undefined;
      }
      case 'answer-name': {
        const phone = this.passes.requests.answer(request.id, request.name);
        if (phone === undefined || request.name === null) return;
        this.passes.nameTags.follow(this.referee.party);
        return this.passes.nameTags.promise(phone, request.name);
      }
      case 'forget-tvs':
        return this.codes.forgetTvs();
    }
  }

  private admitFromNetwork(connection: Connection, request: IncomingMessage, host: Host): void {
    const arrival = readArrival(request);
    this.reached = true;
    if (arrival && !this.shutOutIfOver() && this.codes.opens(arrival.entrance, arrival.code))
      this.visitors.admit(arrival, connection, host);
    else turnAway(connection);
  }

  private links(): Links | null {
    const { authority } = this.switch;
    return authority ? this.codes.links(authority, this.party.tableCount) : null;
  }

  private followParty(): void {
    const { party } = this.referee;
    const isAnotherParty = party?.id !== this.party.id;
    if (isAnotherParty) {
      this.visitors.forgetTables();
      this.passes.requests.forgetAnswered();
      this.visitors.turnAwayUnless((entrance, code) => this.codes.opens(entrance, code));
    }
    const tableCount = party ? summaryOf(party).tableCount : 0;
    const isAnotherRoom = tableCount !== this.party.tableCount;
    this.party = { id: party?.id, tableCount };
    this.passes.nameTags.follow(party);
    this.passes.scorekeepers.follow(party);
    this.visitors.renewPasses();
    if (isAnotherRoom || isAnotherParty) this.saveAndTell();
  }

  private beat(): void {
    if (this.switch.isOn && ++this.beats % beatsBetweenLooks === 0) this.switch.lookForAddresses();
    this.shutOutIfOver();
    this.saveAndTell();
  }

  /** A laptop that was only closed must not go on letting phones in, another day or in a café. */
  private shutOutIfOver(): boolean {
    const why = this.switch.isOn && this.switch.whyOver(this.referee.party?.playedAt ?? 0);
    if (!why) return false;
    this.shutOut = why;
    this.handle({ type: 'switch', on: false }).catch((error) => console.error(causeOf(error)));
    return true;
  }

  private saveAndTell(): void {
    try {
      const { tableCount } = this.party;
      if (this.switch.isOn && this.codes.tableCount < tableCount) this.codes.provideFor(tableCount);
      this.passes.scorekeepers.save();
    } catch {
      // The next beat tries again, and the first move that cannot be saved warns the host.
    }
    this.changes.tell();
  }
}
