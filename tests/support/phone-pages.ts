import type { Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { LanParty } from './lan-party.ts';
import { Wifi } from './wifi.ts';

/** One browser for a file of tests. Gives a way to start a party whose pages end with the test. */
export function partiesOnWifi() {
  let wifi: Wifi;
  beforeAll(async () => {
    wifi = await Wifi.start();
  });
  afterAll(() => wifi.close());
  return async (options?) => {
    const party = await LanParty.start(options);
    onTestFinished(async () => {
      await wifi.closePages();
      await party.close();
    });
    const joinAs = async (name: string) => {
      const page = await wifi.open(party.links.guests);
      await button(page, name).tap();
      return page;
    };
    return { party, wifi, joinAs };
  };
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Taps a button on one team's half of the scorepad. */
export function tap(page: Page, team: number, name: string) {
  return page.locator(`.scorepad-half[data-team="${team}"]`).getByRole('button', { name, exact: true }).tap();
}

export async function scoresOn(page: Page) {
  return (await page.locator('.scorepad-score').allTextContents()).map((text) =>
    Number(/\d+$/.exec(text)[0]),
  );
}
