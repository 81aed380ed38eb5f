import { expect, test } from 'vitest';
import { twelve } from '../support/app.ts';
import { accessibilityFaults } from '../support/browser.ts';
import { consoleUnderTest } from './console-page.ts';

const host = consoleUnderTest();
const { press, shows, card, dialog, pair, names, guest, seats } = host;
const wins = (who: string[]) => who.map((name) => guest(name).wins);

async function playRounds(rounds: number) {
  for (let round = 0; round < rounds; round++) await host.client.nameAllWinners();
}

test('the tables stay put as results come in, and a double click does not reach the next round', async () => {
  const { page, client } = host;
  await host.start();
  await client.play({ type: 'end-round', round: 1 });
  const last = host.button(pair(3, 0), card(3));
  const before = await last.boundingBox();
  await host.button(pair(1, 0), card(1)).dblclick();
  await press('Another pair, or scores', card(2));
  const [first, second] = names(2);
  await press(first, dialog());
  await press(second, dialog());
  await page.getByLabel("Winners' score").fill('9');
  await page.getByLabel("Others' score").fill('14');
  await press('They won');
  await dialog().getByText('the wrong way round').waitFor();
  await page.getByLabel("Winners' score").fill('19');
  await press('They won');
  await card(2).getByText(`${first} & ${second} won`).waitFor({ state: 'attached' });
  expect(await last.boundingBox()).toEqual(before);

  // The second click comes as soon as the seats are up, where a name now is.
  await page.evaluate(`new MutationObserver((_, observer) => {
    const seat = document.querySelector('.seat-button');
    if (!seat) return;
    const { x, y } = seat.getBoundingClientRect();
    window.seatTakesClicks = seat.contains(document.elementFromPoint(x + 20, y + 20));
    observer.disconnect();
  }).observe(document.body, { subtree: true, childList: true })`);
  await last.click();
  await shows('seating', 2);
  expect(await page.evaluate('seatTakesClicks')).toBe(false);
  expect([guest(first), guest(second)]).toMatchObject([
    { wins: 1, points: 19 },
    { wins: 1, points: 19 },
  ]);

  await press('Undo the winners at table 3');
  await press('Undo the winners at table 2');
  await press('Undo the winners at table 1');
  await host.button('Undo the closing bell').waitFor();
});

test('correcting a round changes four records, and seats only if people moved by it', async () => {
  const { page } = host;
  await host.open();
  const firstRound = pair(3, 1);
  await playRounds(1);
  const [table, losers] = [names(2), pair(2, 1)];
  await playRounds(1);
  await shows('seating', 3);
  const [seatsBefore, winsBefore] = [seats(), wins(table)];
  const corrected = (name: string) => dialog().getByRole('region', { name });

  await press(/Last round here/, card(2));
  await press(losers, corrected('Table 2'));
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(/^No: leave the seats/);
  await expect.poll(() => wins(table)).toEqual(winsBefore.map((won, seat) => won + (seat % 2 ? 1 : -1)));
  expect(seats()).toEqual(seatsBefore);

  await page.getByRole('combobox', { name: 'Round' }).selectOption('1');
  await press(firstRound, corrected('Table 3'));
  await corrected('Table 3').getByRole('button', { name: firstRound, pressed: true }).waitFor();
  expect(seats()).toEqual(seatsBefore);

  await page.getByRole('combobox', { name: 'Round' }).selectOption('2');
  await corrected('Head table').getByRole('button', { pressed: false }).first().click();
  await press(/^Yes: change the seats/);
  await expect.poll(seats).not.toEqual(seatsBefore);
});

test('a corrected result is not told with the scores that it overruled', async () => {
  await host.start();
  const [first, second] = [pair(2, 0), pair(2, 1)];
  await host.client.play({ type: 'set-scores', at: host.client.room.tables[1].at, scores: [12, 7] });
  await host.client.play({ type: 'end-round', round: 1 });
  await host.client.nameAllWinners();
  await press(`Last round here, ${first} won 12–7`, card(2));
  await dialog().getByRole('region', { name: 'Table 2' }).getByRole('button', { name: second }).click();
  await press(/^No: leave the seats/);
  await host.page.keyboard.press('Escape');
  await expect.poll(() => card(2).locator('.card-note').innerText()).toBe(`Last round here, ${second} won`);
});

test('guests swap, come late, are renamed, leave and come back', async () => {
  const { page, client } = host;
  await host.open();
  const [one, other] = [names(1)[1], names(3)[2]];
  await press(one, card(1));
  await press(other, card(3));
  await expect.poll(() => [names(1)[1], names(3)[2]]).toEqual([other, one]);
  const swapped = seats();
  await press('Draw again');
  await expect.poll(seats).not.toEqual(swapped);

  await client.play({ type: 'start-round', round: 1 });
  await press('Guests and standings');
  await page.getByLabel("A latecomer's name").fill('M'.repeat(81));
  await page.getByText('A name has at most 80 characters.').waitFor();
  await page.getByLabel("A latecomer's name").fill('<i>Mia</i>');
  await page.keyboard.press('Enter');
  await page.getByText('Waiting for a seat in the next round: <i>Mia</i>').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('<i>Mia</i>', dialog());
  await dialog().getByRole('textbox', { name: 'Name', exact: true }).fill('Mia');
  await press('Rename');
  await dialog().getByRole('heading', { name: 'Mia', exact: true }).waitFor();
  await press('Close');

  await playRounds(1);
  await card(4).waitFor();
  await press('Guests and standings');
  await press('Ana', dialog());
  await press('Is leaving');
  await press('No prizes');
  await press('Close table 4');
  await expect
    .poll(
      () =>
        seats()
          .flat()
          .filter((id) => id > 0).length,
    )
    .toBe(12);
  await expect.poll(() => seats().length).toBe(3);
  expect(guest('Ana')).toMatchObject({ left: true, canWin: false });
  await press('Guests and standings');
  await press('Ana', dialog());
  await press('Is back');
  await expect.poll(() => guest('Ana').seated).not.toBeNull();
});

test('after each set: another set, a break, or the prizes, with ties rolled off first', async () => {
  const { page, client } = host;
  await host.open(twelve.slice(0, 4), { rules: { keepPartners: true }, prizePlan: { ties: 'roll-off' } });
  await playRounds(6);
  await press('Take a break');
  await page.getByText('On a break.').waitFor();
  expect(client.room.plannedRounds).toBe(12);
  await press('End the break');
  await page.getByText('Set 1 is done. Another set, a break, or the prizes?').waitFor();
  await press('On to the prizes');

  await press('Ana: Babies, one more');
  await press('On to the roll-offs');
  const tie = page.getByRole('region', { name: 'Most wins' });
  const { name } = client.room.standings[1];
  await press(name, tie);
  await page.getByText('Every tie is settled.').waitFor();
  expect(client.room.awards.at(-1).winners).toMatchObject([{ name }]);
  await press('Start the prizes');
  await expect.poll(() => client.room.ceremony).toBe(0);

  // A tie that comes up once the prizes have begun can be settled there too.
  await press('Bunco');
  await press('Ana', dialog());
  await press('Bunco');
  await press('Bea', dialog());
  await press('Let the app roll', page.getByRole('region', { name: 'Most Buncos' }));
  await expect.poll(() => client.room.awards.map(({ status }) => status)).toEqual(['won', 'won', 'won']);
});

test('a big night lists the missing tables first, holds still under the pointer, and finds anyone', async () => {
  const { page, client } = host;
  await host.start(['Zoë Ångström', ...Array.from({ length: 799 }, (_, index) => `Guest ${index}`)]);
  await client.play({ type: 'end-round', round: 1 });
  await page.getByText('200 tables still to tell').waitFor();
  const lines = page.locator('.table-line');
  const firstLine = () => lines.first().getAttribute('aria-label');

  await lines.first().getByText(pair(1, 0)).click();
  await page.getByText('199 tables still to tell').waitFor();
  expect(await firstLine()).toBe('Head table');
  await page.mouse.move(600, 20);
  await expect.poll(firstLine).toBe('Table 2');

  await page.keyboard.press('/');
  await page.keyboard.type('150');
  await page.keyboard.press('Enter');
  await host.key('2');
  await expect.poll(() => client.room.tables[149].winner).toBe(1);
  await page.getByRole('searchbox').fill('angst zoe');
  await expect.poll(() => lines.count()).toBe(1);
  expect(await lines.innerText()).toContain('Zoë Ångström');
  expect(await accessibilityFaults(page)).toEqual([]);

  await press('Baby Bunco');
  await dialog().getByRole('searchbox').waitFor();
  await page.keyboard.type('zoe');
  await page.keyboard.press('Enter');
  await expect.poll(() => guest('Zoë Ångström').babyBuncos).toBe(1);
  expect(await page.getByRole('dialog').count()).toBe(0);
});
