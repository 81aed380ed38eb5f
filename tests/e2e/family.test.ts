import { expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, openPage, sizes } from '../support/browser.ts';
import { LanParty } from '../support/lan-party.ts';
import { browserForTest, button, setUp, shows, tapFaces } from './farkle-and-blisters-play.ts';
import { layoutFaults } from './tv/layout.ts';

const calm = { reducedMotion: 'reduce' };

test('a family joins by phone, plays a short game with a leg-up and the coach, looks back on it, and sets up another', async () => {
  const party = await LanParty.start();
  onTestFinished(() => party.close());
  await party.laptop.ask('party', { type: 'close' });
  const browser = await browserForTest();
  const page = await openPage(browser, party.app.url, calm);
  const tv = await openPage(browser, `${party.app.url}/tv`, { ...calm, viewport: sizes.tv });
  const link = party.links.guests;
  const phone = await openPage(browser, party.url + link.slice(new URL(link).origin.length), {
    ...calm,
    viewport: sizes.phone,
  });
  const areClean = async () => {
    for (const screen of [page, tv, phone]) expect(await accessibilityFaults(screen)).toEqual([]);
    await expect.poll(() => layoutFaults(tv)).toEqual([]);
  };
  const askToPlay = async (name) => {
    await phone.getByLabel('Your name').fill(name);
    await phone.keyboard.press('Enter');
  };

  await button(page, 'Farkle').click();
  await page.getByRole('textbox', { name: "Guests' names" }).fill('Ana');
  await askToPlay('Captain');
  await button(page, 'Don’t add Captain').click();
  await shows(phone, 'main', 'didn’t add “Captain”');
  await areClean();
  await askToPlay('Bea');
  await button(page, 'Add Bea').dblclick();
  await shows(phone, 'main', 'You’re in, Bea!');
  await button(page, 'A leg-up for Bea').click();
  await shows(page, '.luck-lengths', 'Full game about 15 minutes');
  await page.getByRole('button', { name: /^Short game/ }).click();
  await shows(page, '.luck-entrants', 'Bea +600');
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('faces');
  await page.getByText('More choices').click();
  await page.getByLabel('Show the coach').check();
  await page.getByLabel(/Throw.*start/).uncheck();
  await button(page, 'Start Farkle').click();

  await tapFaces(page, [1, 1, 1, 5, 5, 2]);
  await shows(page, '.luck-coach', 'aiming to win');
  await tapFaces(page, [3]);
  await shows(phone, '.luck-heading', 'Your turn');
  await tapFaces(phone, [5, 2, 3, 4, 6, 6]);
  await button(phone, 'Bank 50').click();
  await shows(page, '.luck-heading', 'Ana’s turn');
  await tapFaces(page, [1, 1, 1, 6, 6, 6]);
  await shows(phone, '.luck-coach', 'Chance of winning: ');
  const chances = async () =>
    (await tv.locator('.luck-lane-chance').allTextContents()).map((text) => Number(/\d+/.exec(text)));
  await expect.poll(async () => (await chances())[0]).toBeGreaterThan(70);
  expect((await chances())[0] + (await chances())[1]).toBe(100);
  expect(await tv.locator('.luck-chart polyline').count()).toBe(2);
  await areClean();
  await button(page, 'Bank 1,600').click();
  await shows(tv, '.luck-heading', 'Bea’s turn');
  for (const points of [0, 1400, 0])
    await party.laptop.play({ type: 'total', step: party.laptop.room.step, points });

  await shows(tv, '.luck-swings', 'The turning point: Ana banked 1,600.');
  await shows(tv, '.luck-records', 'risked 1,100 on 1 die, and lost it.');
  await shows(phone, '.luck-records', 'banked 50. Throwing 5 dice with 50 wins');
  expect((await party.app.scoreboard()).standings.map(({ score }) => score)).toEqual([3000, 650]);
  await tv.locator('.takeover').waitFor({ state: 'detached' });
  await areClean();

  await button(page, 'Another game').click();
  await shows(page, '.luck-setup [aria-pressed=true]', 'Short game');
  await shows(page, '.luck-entrants', 'Bea +600');
  await button(page, 'Start Farkle').click();
  await shows(phone, '.luck-heading', 'Ana’s turn');
  expect([...page.errors, ...tv.errors, ...phone.errors]).toEqual([]);
});

test('one person learns Bunco by keyboard, among computers who roll and ring for themselves', async () => {
  const { app, page } = await setUp('Bunco', ['Ana'], calm);
  await button(page, 'Learn Bunco alone').click();
  await shows(page, '.lesson-line', 'is your partner');
  expect(await accessibilityFaults(page)).toEqual([]);
  const lines = [];
  // Until the computers have made a move with no help.
  for (const next = page.locator('.lesson > button'); !(await next.textContent()).startsWith('Next'); ) {
    await page.keyboard.press('Enter');
    await page.locator('.lesson > button[aria-disabled=false]').waitFor();
  }
  const waited = await page.locator('.lesson-line').textContent();
  await expect.poll(() => page.locator('.lesson-line').textContent()).not.toBe(waited);
  while (!lines.at(-1)?.includes('Partners change')) {
    await page.locator('.lesson > button[aria-disabled=false]').waitFor();
    lines.push(await page.locator('.lesson-line').textContent());
    await page.keyboard.press('Enter');
  }
  expect(lines.join('\n')).toMatch(/rings? the bell\. That ends the round.*You (won|lost), so you/s);
  expect(lines.join()).not.toContain('Ghost');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await button(page, 'Learn Bunco alone').waitFor();
  expect((await app.scoreboard()).game).toBeNull();
  expect(page.errors).toEqual([]);
});
