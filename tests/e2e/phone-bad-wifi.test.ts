import { expect, test } from 'vitest';
import { button, partiesOnWifi, scoresOn, tap } from '../support/phone-pages.ts';

const startParty = partiesOnWifi();

/** Table 2's scorepad, in a round that it has scored 2 in. */
async function start() {
  const { party, wifi, joinAs } = await startParty();
  await party.startRound();
  const page = await joinAs(party.table(2).seats[0].name);
  const saved = () => page.locator('.phone-unsent').waitFor({ state: 'detached', timeout: 60_000 });
  await tap(page, 0, '+2');
  await saved();
  return { party, wifi, page, saved };
}

test('out of touch, taps and undos show at once, are marked unsaved, and count after the host restarts', async () => {
  const { party, page, saved } = await start();
  await party.app.kill();
  await page.getByRole('alert').getByText('Out of touch').waitFor();
  await button(page, /^Undo \+2/).tap();
  await tap(page, 0, '+1');
  await tap(page, 1, '+1');
  await tap(page, 1, '+2');
  await button(page, /^Undo \+2/).tap();
  expect(await scoresOn(page)).toEqual([1, 1]);
  await page.getByText('5 taps not saved yet').waitFor();

  await party.restart();
  await saved();
  await expect.poll(() => party.scores(2)).toEqual([1, 1]);
  expect(await scoresOn(page)).toEqual([1, 1]);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a tap whose answer is lost is sent again and counts once, and never shows twice', async () => {
  const { party, wifi, page, saved } = await start();
  await page.evaluate(`{
    const score = document.querySelector('.scorepad-score');
    window.shown = new Set();
    new MutationObserver(() => shown.add(score.lastChild.data)).observe(score, { subtree: true, characterData: true });
  }`);
  wifi.lose('answers');
  await tap(page, 0, '+1');
  await expect.poll(() => party.scores(2)).toEqual([3, 0]);
  await saved();
  expect(await page.evaluate('[...shown]')).toEqual(['3']);
  expect((await party.laptop.watch('room')).view.tables[1].teams[0].score).toBe(3);
});

test('taps outlast a reload, whether or not the host had them', async () => {
  const { party, wifi, page, saved } = await start();
  wifi.lose('answers');
  await tap(page, 0, '+1');
  await expect.poll(() => party.scores(2)).toEqual([3, 0]);
  wifi.goDown();
  await tap(page, 1, '+2');
  const address = page.url();
  await page.goto('about:blank');
  wifi.comeUp();
  await page.goto(address);
  await expect.poll(() => party.scores(2)).toEqual([3, 2]);
  await saved();
  await expect.poll(() => scoresOn(page)).toEqual([3, 2]);
});

test('a phone that wakes to a dead socket, and then a handshake that never ends, is back at its table unaided', async () => {
  const { party, wifi, page } = await start();
  const browser = await page.context().newCDPSession(page);
  wifi.stall();
  wifi.lose('everything');
  await browser.send('Page.setWebLifecycleState', { state: 'frozen' });
  await party.laptop.nameAllWinners();
  await party.startRound();
  await browser.send('Page.setWebLifecycleState', { state: 'active' });
  await page.getByRole('alert').getByText('Out of touch').waitFor();
  await expect.poll(() => wifi.stalledCount).toBeGreaterThan(0);
  wifi.comeUp();
  await page.getByText('Table 1, with').waitFor({ timeout: 60_000 });
  await tap(page, 0, '+1');
  await expect.poll(() => party.scores(1)).toEqual([1, 0]);
});

test("when the host has typed the score meanwhile, the phone's taps do not count and it says why", async () => {
  const { party, wifi, page } = await start();
  wifi.goDown();
  await tap(page, 0, '+1');
  await expect.poll(() => party.laptop.views['out-of-touch']).toEqual([2]);
  await party.laptop.play({ type: 'set-scores', at: party.table(2).at, scores: [17, 12] });
  wifi.comeUp();
  await page.getByText("The host changed this table's score first").waitFor();
  await expect.poll(() => scoresOn(page)).toEqual([17, 12]);
  await tap(page, 1, '+1');
  await expect.poll(() => party.scores(2)).toEqual([17, 13]);
});

test('a tap that misses the whole round is refused, and the phone says why', async () => {
  const { party, wifi, page } = await start();
  wifi.goDown();
  await tap(page, 0, '+1');
  await party.laptop.nameAllWinners();
  wifi.comeUp();
  await page.getByText('That was for an earlier round').waitFor();
  expect(party.laptop.room.results[1].teams[0].score).toBe(2);
});

test('a phone whose code is replaced says so, and its waiting taps count once it scans the new one', async () => {
  const { party, wifi } = await startParty();
  await party.startRound();
  const page = await wifi.open(party.links.tables[2]);
  await button(page, '+1').first().waitFor();
  wifi.goDown();
  await tap(page, 0, '+1');
  await party.ask({ type: 'new-code', for: 3 });
  wifi.comeUp();
  await page.getByText("This code doesn't open the party").waitFor();
  expect(party.scores(3)).toEqual([0, 0]);
  await page.goto(wifi.reach(party.links.tables[2]));
  await expect.poll(() => party.scores(3)).toEqual([1, 0]);
});
