import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { setupFor, sighting } from '../main/camera-table.ts';
import { accessibilityFaults, openPage, sizes } from '../support/browser.ts';
import { LanParty } from '../support/lan-party.ts';
import { browserFilming } from './camera-film.ts';

test('a table’s screen and the console both ask, and either settles or corrects in one tap', async () => {
  const party = await LanParty.start({ way: 'paper' });
  onTestFinished(() => party.close());
  const { app, laptop } = party;
  const see = (written: string) =>
    laptop.ask('camera', { type: 'saw', table: 1, id: randomUUID(), sighting: sighting(written) });
  const browser = await browserFilming(app.folder, [[{}, 1]]);
  // Neither id is the browser's. The first camera is found by its name, and the second is absent.
  await laptop.ask('camera', {
    type: 'save',
    setup: { ...setupFor(1), label: join(app.folder, 'tray.y4m') },
  });
  await laptop.ask('camera', { type: 'save', setup: setupFor(2) });
  const page = await openPage(browser, app.url);
  page.setDefaultTimeout(90_000);
  await page.getByText('Watching the tray.').waitFor();
  await page.getByText('The camera is not plugged in.').waitFor();
  await expect.poll(() => [party.table(1).way, party.table(2).way]).toEqual(['tray', 'paper']);
  await party.startRound();

  const link = new URL(party.links.tables[0]);
  const phone = await openPage(browser, party.url + link.pathname + link.hash, {
    viewport: sizes.phone,
    hasTouch: true,
  });
  await see('1 1');
  await see('2 3 4');
  for (const screen of [page, phone]) {
    await screen.getByText('The camera sees 2 dice, but this throw needs 3').waitFor();
    await screen.getByText('1 later throw is waiting.').waitFor();
    expect(await accessibilityFaults(screen)).toEqual([]);
  }
  await phone
    .getByRole('group', { name: 'Tap what the missing die shows' })
    .getByRole('button', { name: '4' })
    .tap();
  await expect.poll(() => party.scores(1)).toEqual([2, 0]);

  await phone.getByRole('group', { name: 'Die 1 from the left' }).getByRole('button', { name: '1' }).tap();
  await expect.poll(() => party.scores(1)).toEqual([3, 0]);
  expect(await accessibilityFaults(phone)).toEqual([]);

  await see('1 1 4 1?');
  await page.getByText('Tap the one that is not part of the throw').waitFor();
  await page.getByRole('button', { name: 'Leave out: Die 4 from the left, 1' }).press('Enter');
  await expect.poll(() => party.scores(1)).toEqual([5, 0]);
  expect([...page.errors, ...phone.errors]).toEqual([]);
});
