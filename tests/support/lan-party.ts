import { App, twelve } from './app.ts';
import { Client } from './client.ts';
import { Phone } from './phone.ts';

export function adapter(address: string, mac = 'a4:83:e7:10:20:30') {
  return [{ address, mac, family: 'IPv4', internal: false }];
}

/** Makes the app see these adapters. Their addresses only ever appear in links: tests connect to loopback. */
export function withAdapters(adapters: object = { 'Wi-Fi': adapter('192.168.1.20') }, ...preloads: URL[]) {
  const modules = [new URL('./pretend-adapters.mjs', import.meta.url), ...preloads];
  return {
    NODE_OPTIONS: modules.map((module) => `--import=${module}`).join(' '),
    PRETEND_ADAPTERS: JSON.stringify(adapters),
  };
}

interface LanOptions {
  guests?: readonly string[];
  /** How the tables are scored. */
  way?: string;
  rules?: object;
  adapters?: object;
  /** A module to load into the app. */
  preload?: URL;
  switchedOn?: boolean;
}

/** The built app with a Bunco party that is open to phones, and the laptop's own connection to it. */
export class LanParty {
  laptop!: Client;
  private readonly phones: Phone[] = [];

  private constructor(readonly app: App) {}

  static async start(options: LanOptions = {}) {
    const { guests = twelve, way = 'scorepad', rules, adapters, preload, switchedOn = true } = options;
    const env = withAdapters(adapters, ...(preload ? [preload] : []));
    const party = new LanParty(await App.start({ args: ['--seed', '1'], env }));
    await party.reconnect();
    await party.laptop.openBunco(guests, { way, rules });
    if (switchedOn) await party.ask({ type: 'switch', on: true });
    return party;
  }

  get lan() {
    return this.laptop.views.lan;
  }

  get links() {
    return this.lan.links;
  }

  get id() {
    return this.laptop.views.room.partyId;
  }

  /** The network's listener, on loopback. */
  get url() {
    return `http://127.0.0.1:${new URL(this.links.tv).port}`;
  }

  table(number: number) {
    return this.laptop.room.tables[number - 1];
  }

  scores(number: number) {
    return this.table(number).teams.map(({ score }) => score);
  }

  tap(number: number, roll = 'one', team = 0) {
    return { type: 'tap', at: this.table(number).at, team, roll };
  }

  async ask(request: object) {
    const { problem } = await this.laptop.ask('lan', request);
    if (problem) throw new Error(problem.words.en);
  }

  startRound() {
    return this.laptop.play({ type: 'start-round', round: this.laptop.room.round.number });
  }

  endRound() {
    return this.laptop.play({ type: 'end-round', round: this.laptop.room.round.number });
  }

  async phone(link: string, key?: string, options?: object) {
    const phone = await Phone.connect(link, key, options);
    this.phones.push(phone);
    return phone;
  }

  /** The phone of whoever has that seat. */
  async guestAt(table: number, seat = 0) {
    const phone = await this.phone(this.links.guests);
    await phone.ask('phone', { type: 'pick-name', guest: this.table(table).seats[seat].id });
    return phone;
  }

  /** Does what a TV's browser and the host do to let it in, and gives its cookie. */
  async letTvIn() {
    const [cookie] = (await fetch(`${this.url}/tv`)).headers.get('set-cookie').split(';');
    const page = await (await fetch(`${this.url}/tv`, { headers: { cookie } })).text();
    await this.ask({ type: 'answer-tv', number: Number(/class="number">(\d+)/.exec(page)[1]), letIn: true });
    return cookie;
  }

  async reconnect() {
    this.laptop?.close();
    this.laptop = await Client.connect(this.app.url);
    await Promise.all([this.laptop.watch('lan'), this.laptop.watch('out-of-touch')]);
  }

  async restart() {
    await this.app.restart();
    await this.reconnect();
  }

  async close() {
    for (const connection of [this.laptop, ...this.phones]) connection.close();
    await this.app.close();
  }
}
