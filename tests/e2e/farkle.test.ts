import { expect, test } from 'vitest';
import { accessibilityFaults, fromMenu, openPage, sizes } from '../support/browser.ts';
import { hasSocat } from '../support/pty.ts';
import { plugged, wiredParty } from '../support/wired-party.ts';
import { browserForTest, button, playToTheEnd, setUp, shows, tapFaces } from './farkle-and-blisters-play.ts';

const scores = ({ standings }) => standings.map(({ name, score }) => `${name} ${score}`);

test('a game with 3D dice, from the set-up to a rematch', { timeout: 400_000 }, async () => {
  const viewport = { width: 900, height: 720 };
  const { app, page } = await setUp('Farkle', ['Ana', 'Bea'], { seed: 9, webgl: true, viewport });
  await page.getByLabel('Play to').fill('500');
  await button(page, 'Start Farkle').click();
  await page.locator('.dice-tray[data-look="solid"]').waitFor({ state: 'attached', timeout: 100_000 });

  const { standings } = await playToTheEnd(app, page);
  expect(standings[0].score).toBeGreaterThanOrEqual(500);
  await shows(page, '.luck-winner', `${standings[0].name} wins!`);
  await button(page, 'Rematch').click();
  await shows(page, '.luck-heading', 'Who starts?');
  expect(await app.scoreboard()).toMatchObject({ target: 500, standings: [{ score: 0 }, { score: 0 }] });
  expect(page.errors).toEqual([]);
});

test.skipIf(!hasSocat)('a game in a tray, watched on the TV, with the host killed in mid-turn', async () => {
  const tray = await plugged();
  const party = await wiredParty({ serial: [tray], guests: ['Ana', 'Bea'], args: ['--game', 'farkle'] });
  const tv = await openPage(await browserForTest(), `${party.app.url}/tv`, { viewport: sizes.tv });
  await tray.opened();
  tray.send('ROLL 4 4 4 5 2 3');
  await shows(tv, '.luck-stake', 'three 4s 400a 5 50');
  expect(await party.app.scoreboard()).toMatchObject({ game: 'farkle', roller: 'Ana', turnPoints: 450 });
  expect(await accessibilityFaults(tv)).toEqual([]);

  await party.restart();
  await tray.opened();
  tray.send('ROLL 1 2 3', 'CALL');
  await shows(tv, '.luck-outcome', 'Ana banked 500');
  tray.send(...Array(5).fill('ROLL 1 1 1 1 1 1'), 'BELL');
  await shows(tv, '.luck-note', 'Last round: 9,550 to take the lead');
  tray.send('ROLL 2 2 3 3 4 6');
  await shows(tv, '.luck-winner', 'Bea wins!');
  expect(scores(await party.app.scoreboard())).toEqual(['Bea 10000', 'Ana 500']);
  await shows(tv, '.luck-records', 'AnaBest turn 500 · Farkles 1500');
  expect(await accessibilityFaults(tv)).toEqual([]);
  expect(tv.errors).toEqual([]);
});

test('real dice tapped in, with the coach, an illegal choice and piggybacking', async () => {
  const { app, page } = await setUp('Farkle', ['Ana', 'Bea']);
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('faces');
  await page.getByText('More choices').click();
  await page.getByLabel('Show the coach').check();
  await button(page, 'More rules').click();
  await page.getByLabel('Piggybacking').check();
  await page.getByLabel('Three 1s').fill('325');
  await shows(page, '.more-rules .problem', 'From 0 to 3,000, in steps of 50.');
  await page.getByLabel('Three 1s').fill('700');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Done').click();
  await button(page, 'Start Farkle').click();

  await tapFaces(page, [5]);
  await shows(page, '.luck-stage', 'What did Bea throw?');
  await tapFaces(page, [2]);
  await shows(page, '.luck-heading', 'Ana starts');
  await tapFaces(page, [1, 1, 1, 5, 3, 4]);
  await shows(page, '.luck-coach', 'Keep  and bank');
  await page.locator('.dice-choice').nth(4).click();
  await shows(page, '.luck-prompt', 'The 3 doesn’t score. Tap a die again to put it back.');
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const index of [4, 0, 1, 2]) await page.locator('.dice-choice').nth(index).click();
  await shows(page, '.luck-coach', 'Chance of a farkle with 3 dice: 27.8%');
  await button(page, 'Bank 700').click();

  await button(page, 'Take over 700').click();
  await page.keyboard.type('521');
  await button(page, 'Bank 850').click();
  await expect.poll(async () => scores(await app.scoreboard())).toEqual(['Bea 850', 'Ana 700']);
  await fromMenu(page, 'How to play');
  await shows(page, '.rule-book', '700 pointsthree 1s');
  await shows(page, '.rule-book', 'there is nothing to take over.');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(page.errors).toEqual([]);
});

test('typed totals, with an undo, a correction, a latecomer and a leaver', async () => {
  const { app, page } = await setUp('Farkle', ['Ana', '<b>Bea</b>']);
  const standing = (...expected) => expect.poll(async () => scores(await app.scoreboard())).toEqual(expected);
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('totals');
  await button(page, 'Start Farkle').click();
  await page.locator('.luck-starting button').first().click();
  await shows(page, '.luck-heading', 'Ana’s turn');

  await page.keyboard.type('450\n');
  await shows(page, '.toasts', 'It takes 500 to get on the board, and that is 450.');
  await button(page, '+100').click();
  await button(page, 'Bank 550').click();
  await shows(page, '.luck-heading', '<b>Bea</b>’s turn');
  await button(page, 'Farkle!').click();
  await button(page, 'Undo <b>Bea</b>’s turn').click();
  await shows(page, '.luck-heading', '<b>Bea</b>’s turn');
  await page.keyboard.type('600\n');
  await standing('<b>Bea</b> 600', 'Ana 550');

  await button(page, 'Score sheet').click();
  await button(page, 'Ana, turn 1: 550').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.type('1550\n');
  await button(page, 'Close').click();
  await button(page, 'Players').click();
  await page.getByLabel('Someone new').fill('Cleo');
  await button(page, 'Add').click();
  await page.getByLabel('Name of <b>Bea</b>').fill('Bea');
  await button(page, 'Leaves').first().click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await standing('Bea 600', 'Cleo 0', 'Ana 1550');
  expect((await app.scoreboard()).roller).toBe('Bea');
  expect(page.errors).toEqual([]);
});
