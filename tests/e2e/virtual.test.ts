import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { App, twelve } from '../support/app.ts';
import { accessibilityFaults, launchBrowser, openPage, sizes } from '../support/browser.ts';
import { Client } from '../support/client.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser({ webgl: true });
});
afterAll(() => browser.close());

const smallTv = { viewport: { width: 960, height: 540 } };
const flatPhone = { viewport: sizes.phone, reducedMotion: 'reduce' };

async function start() {
  const app = await App.start({ args: ['--seed', '1'] });
  const client = await Client.connect(app.url);
  onTestFinished(async () => {
    client.close();
    await app.close();
  });
  const open = async (path, options) => {
    const page = await openPage(browser, app.url + path, options);
    onTestFinished(async () => {
      await page.context().close();
      expect(page.errors).toEqual([]);
    });
    return page;
  };
  const table = (number) => client.room.tables[number - 1];
  return { app, client, open, table };
}

/** Notes, in the page, what `selector` says each time the dice start or stop rolling, or it changes. */
function watchWithDice(page, selector) {
  return page.evaluate((watched) => {
    window.seen = [];
    new MutationObserver(() => {
      const { phase } = document.querySelector('.dice-tray').dataset;
      const words = [...document.querySelectorAll(watched)].map((element) => element.textContent).join();
      const line = `${phase === 'rolling' ? 'rolling' : 'down'} ${words}`;
      if (window.seen.at(-1) !== line) window.seen.push(line);
    }).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
  }, selector);
}

const facesShown = (page) =>
  page
    .locator('.dice-tray .die')
    .evaluateAll((dice) => dice.map((die) => Number.parseInt(die.ariaLabel, 10)));

test('a virtual table plays on its own screen among tables of other kinds, and its faces are charted', async () => {
  const { client, open, table } = await start();
  await client.openBunco(twelve);
  await client.play({ type: 'set-way', table: 2, way: 'virtual' });
  await client.play({ type: 'set-way', table: 3, way: 'scorepad' });
  await client.play({ type: 'start-round', round: 1 });
  const phone = await open('/table/2', flatPhone);
  const thrown = [];
  while (table(2).teams.every(({ score }) => score === 0)) {
    const before = table(2).lastRoll?.id;
    await phone.getByRole('button', { name: /^Throw for/ }).click();
    await expect.poll(() => table(2).lastRoll?.id).not.toBe(before);
    await expect.poll(() => facesShown(phone)).toEqual(table(2).lastRoll.faces);
    thrown.push(...table(2).lastRoll.faces);
  }
  const scores = () =>
    phone.locator('.rollers-score').evaluateAll((all) => all.map((each) => +each.lastChild.data));
  await expect.poll(scores).toEqual(table(2).teams.map(({ score }) => score));
  expect(await accessibilityFaults(phone)).toEqual([]);

  await phone.getByRole('button', { name: "Tonight's dice" }).click();
  await expect
    .poll(() => phone.locator('.fairness-face b').allTextContents())
    .toEqual([1, 2, 3, 4, 5, 6].map((face) => String(thrown.filter((each) => each === face).length)));
});

test('a Bunco is not offered for calling until its dice are down, and then counts once', async () => {
  const { client, open, table } = await start();
  await client.openBunco(twelve, { way: 'virtual' });
  await client.play({ type: 'start-round', round: 1 });
  const phone = await open('/table/2', flatPhone);
  await phone.waitForSelector('.dice-tray');
  await watchWithDice(phone, '.table-news');
  while (!table(2).waiting) await client.play({ type: 'throw', at: table(2).at });
  const points = () => table(2).teams[0].score + table(2).teams[1].score;
  const before = points();
  await phone.getByRole('button', { name: 'Bunco!' }).dblclick();
  await expect.poll(points).toBe(before + 21);
  expect(await facesShown(phone)).toEqual([1, 1, 1]);
  const offers = (await phone.evaluate('seen')).filter((line) => line.includes('rolled a Bunco'));
  expect(offers).toEqual([expect.stringMatching(/^down/)]);
});

test('ghosts throw by themselves, and the dice come back to a guest who plays alone', async () => {
  const { client, open, table } = await start();
  await client.openBunco(['Ana'], { way: 'virtual' });
  const phone = await open('/table/1', flatPhone);
  await phone.locator('.bell-button').click();
  await expect.poll(() => client.room.phase).toBe('playing');
  await client.play({ type: 'hand-dice', at: table(1).at, seat: 3 });
  await phone.getByRole('button', { name: /^Throw for Ghost/, disabled: true }).waitFor();
  await phone.getByRole('button', { name: 'Throw for Ana' }).click({ timeout: 90_000 });
  await expect.poll(() => table(1).lastRoll.player.name).toBe('Ana');
});

test("the TV throws a tray's faces in 3D, takes two like misses in turn, and loads no three.js before", async () => {
  const { client, open, table } = await start();
  await client.openBunco(twelve);
  await client.play({ type: 'start-round', round: 1 });
  const tv = await open('/tv?dice=3d', smallTv);
  const hasThree = () =>
    tv.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('/stage-')));
  await tv.waitForSelector('.playing');
  expect(await hasThree()).toBe(false);
  await client.play({ type: 'set-way', table: 1, way: 'tray' });
  await tv.waitForSelector('.dice-tray[data-look=solid]');
  expect(await hasThree()).toBe(true);

  await watchWithDice(tv, '.roll-caption');
  for (const roller of table(1).seats.slice(0, 2)) {
    await client.play({ type: 'roll', at: table(1).at, faces: [2, 3, 5] });
    await expect.poll(() => tv.evaluate('seen.at(-1)')).toBe(`down ${roller.name}: no points`);
    const rolling = (await tv.evaluate('seen')).filter((line) => line.startsWith('rolling'));
    expect(rolling).not.toEqual([]);
    expect(rolling).not.toContain(`rolling ${roller.name}: no points`);
  }
  expect(await facesShown(tv)).toEqual([2, 3, 5]);
});

test('the demo party plays itself on the console and the TV, and leaves no trace', async () => {
  const { app, client, open, table } = await start();
  const still = { reducedMotion: 'reduce' };
  const [laptop, tv] = [await open('/', still), await open('/tv', { ...smallTv, ...still })];
  await laptop.getByRole('button', { name: 'Watch a demo party' }).click();
  await tv.waitForSelector('.dice-tray[data-phase=landed]', { timeout: 90_000 });
  const guest = table(1).seats[0].name;
  await laptop.getByText(guest).first().waitFor();
  await laptop.getByRole('button', { name: 'Stop the demo' }).click();
  await expect.poll(() => client.room).toBeUndefined();
  const files = readdirSync(app.dataFolder, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  expect(files).not.toEqual([]);
  const saved = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join();
  expect(saved).not.toContain('Snake Eyes');
});
