import { expect, test } from 'vitest';
import { twelve } from '../support/app.ts';
import { accessibilityFaults, openPage, sizes } from '../support/browser.ts';
import { button, partiesOnWifi } from '../support/phone-pages.ts';
import { layoutFaults } from './tv/layout.ts';

const start = partiesOnWifi();

async function onABreak() {
  const { party, wifi } = await start({ way: 'paper' });
  await party.laptop.nameAllWinners();
  await party.laptop.play({ type: 'set-break', onBreak: true });
  const open = (path: string, viewport) =>
    openPage(wifi.browser, party.app.url + path, { viewport, reducedMotion: 'reduce' });
  const tv = await open('/tv', sizes.tv);
  const draws = () => party.laptop.room.raffles.at(-1)?.draws ?? [];
  const showsDraw = async (number: number) => {
    await expect.poll(draws).toHaveLength(number);
    await tv.locator('.raffle-winner', { hasText: draws()[number - 1] }).waitFor();
    return draws()[number - 1];
  };
  return { party, wifi, open, tv, showsDraw };
}

test('a 50/50 is drawn from the tickets sold, again for one that is not here, and the break comes back', async () => {
  const { party, open, tv, showsDraw } = await onABreak();
  const laptop = await open('/', sizes.laptop);
  await button(laptop, 'Raffle').click();
  await button(laptop, 'Tickets sold').click();
  await laptop.getByLabel('Ticket numbers sold').fill('120-001');
  await laptop.getByText("Can't read “120-001”").waitFor();
  await laptop.getByLabel('Ticket numbers sold').fill('001-002, 150');
  await laptop.getByText('3 tickets').waitFor();
  await laptop.getByLabel('For a 50/50').fill('85');
  expect(await accessibilityFaults(laptop)).toEqual([]);
  await button(laptop, 'Draw now').dblclick();
  const first = await showsDraw(1);
  await laptop.getByText(`Ticket ${first}`).waitFor();
  expect(await tv.getByText('$42.50').count()).toBe(2);

  await button(laptop, 'Not here').click();
  const second = await showsDraw(2);
  expect(['001', '002', '150'].filter((ticket) => ticket !== first)).toContain(second);
  await tv.getByText(`Not here: ${first}`).waitFor();
  expect(await layoutFaults(tv)).toEqual([]);
  for (const page of [laptop, tv]) expect(await accessibilityFaults(page)).toEqual([]);
  await button(laptop, 'Done').click();
  await tv.locator('[data-scene=break]').waitFor();

  await button(laptop, 'Raffle').click();
  await laptop.getByText(`50/50 raffle: Ticket ${second}`).waitFor();
  expect(await accessibilityFaults(laptop)).toEqual([]);
  await button(laptop, 'Strike it out').click();
  await button(laptop.getByRole('dialog').last(), 'Strike it out').click();
  await expect.poll(() => party.laptop.room.raffles).toEqual([]);
  expect([...laptop.errors, ...tv.errors]).toEqual([]);
});

test("the host's phone draws a guest, or shows a number from her own bowl", async () => {
  const { party, wifi, tv, showsDraw } = await onABreak();
  const phone = await wifi.open(party.links.host);
  await button(phone, 'Raffle').first().waitFor();
  expect(await accessibilityFaults(phone)).toEqual([]);
  await button(phone, 'Raffle').first().tap();
  await phone.getByLabel("What's it for?").fill('The <b>basket</b>');
  expect(await accessibilityFaults(phone)).toEqual([]);
  await button(phone, 'Draw now').tap();
  expect(twelve).toContain(await showsDraw(1));
  await tv.getByText('The <b>basket</b>').waitFor();
  expect(await accessibilityFaults(tv)).toEqual([]);
  await button(phone, 'Done').tap();

  await button(phone, 'Raffle').first().tap();
  await button(phone, 'My own bowl').tap();
  await phone.getByLabel('The number that you drew').fill('Blue 17');
  await button(phone, 'Draw now').tap();
  expect(await showsDraw(1)).toBe('Blue 17');
  await phone.getByText('Ticket Blue 17').waitFor();
  await button(phone, 'Not here').tap();
  await phone.getByLabel('Draw another').fill('Red 4');
  await button(phone, 'Draw now').tap();
  expect(await showsDraw(2)).toBe('Red 4');

  // The bell ends the break, and the round takes the TV back.
  await party.laptop.play({ type: 'start-round', round: 2 });
  await tv.locator('[data-scene=playing]').waitFor();
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
  expect([...phone.errors, ...tv.errors]).toEqual([]);
});

test('with one display, the keys on the TV page draw again and put the raffle away', async () => {
  const { party, tv, showsDraw } = await onABreak();
  await party.laptop.ask('preferences', { oneDisplay: true });
  const bowl = { kind: 'guests' };
  await party.laptop.play({
    type: 'draw-raffle',
    raffle: 1,
    name: '',
    bowl,
    soldCents: 0,
    skipsWinners: true,
  });
  await showsDraw(1);
  await tv.keyboard.press('x');
  await showsDraw(2);
  expect(await layoutFaults(tv)).toEqual([]);
  expect(await accessibilityFaults(tv)).toEqual([]);
  await tv.keyboard.press('d');
  await tv.locator('[data-scene=break]').waitFor();
  expect(party.laptop.room).toMatchObject({ phase: 'seating', raffleOnShow: null });
});
