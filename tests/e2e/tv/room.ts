import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { App } from '../../support/app.ts';
import { launchBrowser, openPage, sizes } from '../../support/browser.ts';
import { Client } from '../../support/client.ts';
import { withAdapters } from '../../support/lan-party.ts';

/** One app and one browser for a file's tests. Call the result in a test to get a TV and a host's client. */
export function useRoom(launch = {}) {
  let app: App;
  let browser: Browser;
  beforeAll(async () => {
    [app, browser] = await Promise.all([
      App.start({ args: ['--seed', '3'], env: withAdapters() }),
      launchBrowser(launch),
    ]);
  });
  afterAll(() => Promise.all([app.close(), browser.close()]));

  return async ({
    oneDisplay = false,
    phones = false,
    path = '/tv',
    ...options
  }: BrowserContextOptions & RoomOptions = {}) => {
    const host = await Client.connect(app.url);
    await host.ask('party', { type: 'close' });
    await host.ask('preferences', { oneDisplay, muted: false });
    await host.ask('lan', { type: 'switch', on: phones });
    const tv = await openPage(browser, app.url + path, {
      viewport: sizes.tv,
      reducedMotion: 'reduce',
      ...options,
    });
    onTestFinished(async () => {
      host.close();
      await tv.context().close();
      expect(tv.errors).toEqual([]);
    });
    const roll = (table: number, ...faces: number[]) =>
      host.play({ type: 'roll', at: host.room.tables[table - 1].at, faces });
    const sees = (selector: string, words: string | RegExp = '') =>
      tv.locator(selector, { hasText: words }).first().waitFor();
    return { app, host, tv, roll, sees };
  };
}

interface RoomOptions {
  oneDisplay?: boolean;
  phones?: boolean;
  path?: string;
}
