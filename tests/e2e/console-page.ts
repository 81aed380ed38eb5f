import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { App, twelve } from '../support/app.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { Client } from '../support/client.ts';

/** One app and one console for a file of tests, each of which opens a party of its own. */
export function consoleUnderTest() {
  let browser: Browser;
  const host = {
    app: undefined,
    page: undefined,
    client: undefined,

    async open(names: readonly string[] = twelve, setup = {}) {
      // A party's console is new, so the old one going shows that it has come.
      await host.page.evaluate("document.querySelector('.bunco-console')?.setAttribute('data-old', '')");
      await host.client.openBunco(names, setup);
      await host.page.locator('.bunco-console:not([data-old])').waitFor();
    },
    async start(names: readonly string[] = twelve, setup = {}) {
      await host.open(names, setup);
      await host.client.play({ type: 'start-round', round: 1 });
      await host.shows('playing', 1);
    },
    async shows(phase: string, round: number) {
      await host.page.locator(`.bunco-console[data-phase=${phase}][data-round="${round}"]`).waitFor();
      await expect
        .poll(() => [host.client.room.phase, host.client.room.round.number])
        .toEqual([phase, round]);
    },
    button: (name: string | RegExp, within = host.page) => within.getByRole('button', { name, exact: true }),
    press: (name: string | RegExp, within = host.page) => host.button(name, within).click(),
    /** Presses a key once the page shows it. */
    async key(key: string) {
      await host.page.locator(`button:enabled[aria-keyshortcuts="${key}"]`).waitFor();
      await host.page.locator('.fresh').first().waitFor({ state: 'detached' });
      await host.page.keyboard.press(key);
    },
    card: (table: number) =>
      host.page.getByRole('region', { name: table === 1 ? 'Head table' : `Table ${table}`, exact: true }),
    dialog: () => host.page.getByRole('dialog').last(),
    names: (table: number) => host.client.room.tables[table - 1].seats.map(({ name }) => name),
    pair: (table: number, team: number) => `${host.names(table)[team]} & ${host.names(table)[team + 2]}`,
    seats: () => host.client.room.tables.map(({ seats }) => seats.map(({ id }) => id)),
    scores: (table: number) => host.client.room.tables[table - 1].teams.map(({ score }) => score),
    guest: (name: string) => host.client.room.standings.find((guest) => guest.name === name),
    roll: (table: number, ...faces: number[]) =>
      host.client.play({ type: 'roll', at: host.client.room.tables[table - 1].at, faces }),
    /** The parts of the page that have more in them than they show. */
    scrollers: () =>
      host.page.evaluate(`[...document.querySelectorAll('html, main, .console-floor')]
        .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.className || part.tagName)`),
  };

  beforeAll(async () => {
    [host.app, browser] = await Promise.all([App.start({ args: ['--seed', '7'] }), launchBrowser()]);
    host.client = await Client.connect(host.app.url);
    host.page = await openPage(browser, host.app.url, { reducedMotion: 'reduce' });
  });
  afterEach(() => expect(host.page.errors.splice(0)).toEqual([]));
  afterAll(async () => {
    host.client?.close();
    await browser?.close();
    await host.app?.close();
  });
  return host;
}
