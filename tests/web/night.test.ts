import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { twelve } from '../support/app.ts';
import { accessibilityFaults, fromMenu } from '../support/browser.ts';
import { button, byTouch, clientThrough, isKeptOffline } from './device.ts';
import { firstVisit } from './visit.ts';

async function looksRight(page, name) {
  await page.screenshot({ path: `test-results/web/${name}.png` });
  expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(page.viewportSize().width);
  expect(await accessibilityFaults(page), name).toEqual([]);
}

async function offline(size) {
  const { site, device } = await firstVisit(size);
  const first = await device.open();
  await isKeptOffline(first);
  site.close();
  await first.close();
  const page = await device.open();
  return { device, page, tap: (name) => button(page, name).first().tap() };
}

test.for([
  [1024, 768],
  [820, 1180],
])('a whole night offline, by touch at %i by %i, ends with the book in a file', async ([width, height]) => {
  const { page, tap } = await offline(byTouch(width, height));
  await page.getByLabel("Guests' names").fill(twelve.join('\n'));
  await page.getByLabel('Buy-in for each guest').fill('5');
  await tap('I tap who won');
  await looksRight(page, `${width}-set-up`);
  await tap('Draw seats');
  const host = await clientThrough(page);
  const tally = Object.fromEntries(twelve.map((name) => [name, 0]));
  for (let round = 1; round <= 6; round++) {
    await page.locator(`[data-phase=seating][data-round="${round}"]`).waitFor();
    if (round === 2) await looksRight(page, `${width}-seating`);
    if (round === 1) {
      await tap('Ring to start');
      await sleep(10_100);
      await tap('Ring the bell');
    } else await tap('Played already?');
    await page.locator('[data-phase=scoring]').waitFor();
    if (round === 1) await looksRight(page, `${width}-scoring`);
    for (const { seats, number } of host.room.tables) {
      const pair = [seats[number % 2].name, seats[(number % 2) + 2].name];
      await tap(new RegExp(`^${pair.join(' & ')}`));
      for (const name of pair) tally[name]++;
    }
  }
  await page.locator('[data-phase=finished]').waitFor();
  expect(Object.fromEntries(host.room.standings.map(({ name, wins }) => [name, wins]))).toEqual(tally);
  await looksRight(page, `${width}-finished`);
  await page.getByText('A browser may erase what it keeps').waitFor();
  const saved = page.waitForEvent('download');
  while (host.room.ceremony <= host.room.awards.length) {
    await page.locator('[aria-keyshortcuts=n]').tap();
    await sleep(700);
  }
  expect((await saved).suggestedFilename()).toMatch(/\.headtable$/);
  await page.getByText("Tonight is in the club's file.").waitFor();
});

test('a night on cards on a phone, with its keyboard up, and then on the one display', async () => {
  const { page, tap } = await offline(byTouch(390, 844));
  await page.setViewportSize({ width: 390, height: 480 });
  await page.getByLabel("Guests' names").fill(twelve.join(', '));
  await looksRight(page, 'phone-typing');
  await page.setViewportSize({ width: 390, height: 844 });
  await tap('Just our cards');
  await tap('Draw seats');
  await tap('Ring to start');
  await page.locator('[data-phase=playing]').waitFor();
  await looksRight(page, 'phone-playing');
  await page.locator('.target-pad button').last().tap();
  await page.locator('[data-round="6"]').waitFor();

  await page.setViewportSize({ width: 1024, height: 768 });
  await tap('TV');
  await looksRight(page, 'tv-choice');
  await page.getByText('The same as this screen').tap();
  await tap('Close');
  await tap(/^Show the TV page/);
  await page.locator('.tv .target-pad button').first().tap();
  await page.locator('.tv[data-round="1"]').waitFor();
  await looksRight(page, 'one-display');
});

test('Farkle throws 3D dice and is coached to win, offline', async () => {
  const { page } = await offline({ ...byTouch(1024, 768), webgl: true, reducedMotion: 'no-preference' });
  const host = await clientThrough(page);
  await host.open('farkle', ['Ana', 'Bea'], { way: 'virtual', coach: true, rules: { target: 3000 } });
  await page.locator('[aria-keyshortcuts=r]').first().tap();
  await page.locator('canvas').first().waitFor();
  await page.getByText('aiming to win').waitFor();
  await sleep(3000);
  await looksRight(page, 'farkle');
});

test('what needs the desktop app is said where she would look, and a spreadsheet is read', async () => {
  const { page, tap } = await offline(byTouch(1024, 768));
  await page
    .locator('.setup input[type=file]')
    .last()
    .setInputFiles({
      name: 'guests.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('Name\r\nZo\xeb\r\nJos\xe9\r\n', 'latin1'),
    });
  await page.getByText('Zoë').first().waitFor();
  await fromMenu(page, 'Phones');
  await page.getByText("Guests' phones and a TV on the Wi-Fi need the desktop app.").waitFor();
  await looksRight(page, 'phones');
  await tap('Close');
  await fromMenu(page, 'Bell and trays');
  await tap('Find my bell');
  await button(page, 'Choose a USB bell or tray').waitFor();
  await looksRight(page, 'devices');
});
