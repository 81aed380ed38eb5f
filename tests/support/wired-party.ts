import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { App, scratchFolder, twelve } from './app.ts';
import { Client } from './client.ts';
import { Pty, until } from './pty.ts';

export const greetings = {
  bell: 'HELLO HEADTABLE 1 B1 BELL',
  tray: (id: string) => `HELLO HEADTABLE 1 ${id} TRAY`,
};

export function socket(greeting: string | null = null) {
  const pty = new Pty();
  pty.greeting = greeting;
  onTestFinished(() => pty.close());
  return pty;
}

export async function plugged(greeting: string | null = null) {
  const pty = socket(greeting);
  await pty.plug();
  return pty;
}

interface Wiring {
  /** Given to `--serial`, in order. */
  serial?: readonly Pty[];
  /** The USB ports that the host sees while they are plugged in; it sees none of the machine's own. */
  usb?: readonly { path: string; vendorId?: string; productId?: string; serialNumber?: string }[];
  guests?: readonly string[] | null;
  args?: readonly string[];
}

/** The built app with devices on pseudo-terminals, and a screen that watches them. It ends with the test. */
export async function wiredParty({ serial = [], usb = [], guests = twelve, args = [] }: Wiring = {}) {
  const folder = scratchFolder();
  const list = join(folder, 'usb-ports.json');
  writeFileSync(list, JSON.stringify(usb));
  const app = await App.start({
    folder,
    ...(guests && { guests }),
    args: ['--seed', '1', ...args, ...serial.flatMap(({ path }) => ['--serial', path])],
    env: { HEAD_TABLE_USB_PORTS: list },
  });
  const watch = async () => {
    const client = await Client.connect(app.url);
    await Promise.all([client.watch('devices'), client.watch('party')]);
    return client;
  };
  const party = {
    app,
    client: await watch(),
    view: () => party.client.views.devices,
    devices: () => party.view().devices,
    notices: () => party.client.views.party.notices.map(({ table, reason }) => `${table} ${reason}`),
    ask: (request: object) => party.client.ask('devices', request),
    phase: async () => (await app.scoreboard()).phase,
    ways: async () => (await app.scoreboard()).tables.map(({ way }) => way),
    scores: async () => (await app.scoreboard()).tables.map(({ teams }) => teams.map(({ score }) => score)),
    async ringToStart(bell: Pty) {
      await bell.opened();
      bell.send('BELL');
      await until(async () => (await party.phase()) === 'playing', 'the round to start');
    },
    async restart(...more: string[]) {
      party.client.close();
      await app.restart(...more);
      party.client = await watch();
    },
  };
  onTestFinished(async () => {
    party.client.close();
    await app.close();
  });
  return party;
}
