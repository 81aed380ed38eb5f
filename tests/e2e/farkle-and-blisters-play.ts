import { expect, onTestFinished } from 'vitest';
import { App } from '../support/app.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { Client } from '../support/client.ts';

export async function browserForTest(options) {
  const browser = await launchBrowser(options);
  onTestFinished(() => browser.close());
  return browser;
}

/** The console at its set-up, with these names typed and the game chosen. */
export async function setUp(game, names, { seed = 1, webgl = false, ...pageOptions } = {}) {
  const app = await App.start({ args: ['--seed', String(seed)] });
  onTestFinished(() => app.close());
  const page = await openPage(await browserForTest({ webgl }), app.url, pageOptions);
  await page.getByRole('textbox', { name: "Guests' names" }).fill(names.join('\n'));
  await page.getByRole('button', { name: names.at(-1) }).waitFor();
  await button(page, game).click();
  return { app, page };
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export async function shows(page, selector, text) {
  await expect.poll(async () => (await page.locator(selector).allTextContents()).join()).toContain(text);
}

export async function tapFaces(page, faces) {
  for (const face of faces)
    await page
      .locator('.luck-faces button')
      .nth(face - 1)
      .click();
}

/** Plays with the dice on the screen to the end: keeps all that score, and banks whenever it may. */
export async function playToTheEnd(app, page) {
  const host = await Client.connect(app.url);
  onTestFinished(() => host.close());
  while (host.room.phase !== 'finished') {
    const { step, phase, turnPoints, flow, players, ended } = host.room;
    const open = ended ? null : host.room.throw;
    if (!players.find(({ id }) => id === flow.roller).computer) {
      await page.locator(`.luck-stage[data-step="${step}"]`).waitFor();
      if (phase === 'playing') await shows(page, '.luck-at-stake', turnPoints.toLocaleString('en'));
      if (open?.picked.length === 0) {
        const dice = page.locator('.dice-choice');
        for (const [index, { slot }] of open.dice.entries())
          if (open.counted.includes(slot)) await dice.nth(index).click();
        await expect.poll(() => host.room.throw.picked.length).toBe(open.counted.length);
      }
      const move = open && !open.cannotBank ? `Bank ${turnPoints.toLocaleString('en')}` : /^Throw (\d|for)/;
      await page.getByRole('button', { name: move }).click();
    }
    await expect.poll(() => host.room.step).not.toBe(step);
  }
  return app.scoreboard();
}
