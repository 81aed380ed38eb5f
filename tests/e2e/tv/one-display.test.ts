import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { oneRingMs } from '#rules/core/bell.ts';
import { twelve } from '../../support/app.ts';
import { accessibilityFaults, sizes } from '../../support/browser.ts';
import { layoutFaults } from './layout.ts';
import { useRoom } from './room.ts';

const openRoom = useRoom();
const oneDisplay = { oneDisplay: true, viewport: sizes.laptop };

test('a TV beside the console takes no answers', async () => {
  const { host, tv, sees } = await openRoom();
  await host.openBunco(twelve);
  await host.play({ type: 'start-round', round: 1 });
  await host.play({ type: 'end-round', round: 1 });
  await sees('[data-table="2"]', 'Who won at table 2?');
  expect(await tv.getByRole('button').count()).toBe(1);
});

test.for(['/tv', '/'])('guests run a paper round from %s, with a click or a key a table', async (path) => {
  const { host, tv, sees } = await openRoom({ ...oneDisplay, path });
  const press = (name) => tv.getByRole('button', { name }).click();
  const guest = (name) => host.room.standings.find((each) => each.name === name);
  await host.openBunco(twelve);
  await press('Played already?');
  await sees('[data-scene=scoring]');

  await press('Baby Bunco');
  expect(await layoutFaults(tv)).toEqual([]);
  expect(await accessibilityFaults(tv)).toEqual([]);
  await tv.getByRole('dialog').getByRole('button', { name: 'Kim' }).click();
  await expect.poll(() => guest('Kim').babyBuncos).toBe(1);
  await tv.keyboard.press('o');
  await sees('dialog', 'Who rolled the Bunco?');
  await tv.keyboard.press('d');
  await expect.poll(() => guest('Cleo').buncos).toBe(1);
  await press(/^Undo .*Cleo/);
  await expect.poll(() => guest('Cleo').buncos).toBe(0);

  await tv.keyboard.press('4');
  await sees('[data-table="2"][data-stage=decided]');
  await tv.locator('[data-table="3"] button').first().dblclick();
  await sees('[data-table="3"][data-stage=decided]');
  await tv.keyboard.press('1');
  await sees('.tv[data-phase=seating][data-round="2"]');
  await expect.poll(() => host.room.results.map(({ winner }) => winner)).toEqual([0, 1, 0]);

  for (let ring = 0; ring < 3; ring++) await tv.keyboard.press('b');
  await sees('.tv[data-phase=playing][data-round="2"]', 'Roll for twos');
});

test('when a pedal’s ring is taken for another start, the TV offers to end the round', async () => {
  const { host, tv, sees } = await openRoom(oneDisplay);
  await host.openBunco(twelve, { way: 'scorepad' });
  await host.play({ type: 'start-round', round: 1 });
  await tv.getByRole('button', { name: 'Ring the bell' }).waitFor();
  await host.ask('devices', { type: 'key-pressed' });
  await sees('[aria-keyshortcuts=e]');
  await tv.keyboard.press('e');
  await sees('.tv[data-phase=scoring]');
});

test('before the prizes, Buncos can be copied from the cards without leaving the TV page', async () => {
  const { host, tv, sees } = await openRoom(oneDisplay);
  await host.openBunco(twelve);
  await host.play({ type: 'finish' });
  await tv.getByRole('button', { name: 'Check the Buncos' }).click();
  await sees('.cards-grid');
  await tv.getByRole('spinbutton', { name: 'Cleo: Buncos', exact: true }).fill('3');
  await expect.poll(() => host.room.standings[0]).toMatchObject({ name: 'Cleo', buncos: 3 });
});

test('a big night finds a guest by typing, and a table by its tile', async () => {
  const { host, tv, sees } = await openRoom(oneDisplay);
  await host.openBunco([...Array.from({ length: 47 }, (_, index) => `Guest ${index}`), 'Zoë']);
  await tv.getByRole('button', { name: 'Played already?' }).click();
  await tv.getByRole('button', { name: 'Table 9: still to come' }).click();
  await tv.locator('[data-table="9"] button').last().click();
  await expect.poll(() => host.room.tables[8].winner).toBe(1);
  await tv.keyboard.press('o');
  await sees('dialog');
  await tv.keyboard.type('zoe\n');
  await expect.poll(() => host.room.fuzzyDie?.name).toBe('Zoë');
});

test('the prizes begin with their roll-offs, and are stepped through by key', async () => {
  const { host, tv, sees } = await openRoom(oneDisplay);
  await host.openBunco(twelve, { prizePlan: { ties: 'roll-off' } });
  await host.nameAllWinners();
  await host.play({ type: 'finish' });
  const { name } = host.room.standings[4];
  await tv.getByRole('button', { name: 'Roll-offs' }).click();
  expect(await layoutFaults(tv)).toEqual([]);
  await tv.getByRole('dialog').getByRole('button', { name }).click();
  await tv.getByRole('button', { name: 'The prizes' }).waitFor();
  for (const shown of ['Prize time!', 'Prize 1 of 3', 'Prize 2 of 3', `${name}1 win · Won in a roll-off`]) {
    await tv.keyboard.press('n');
    await sees('.ceremony', shown);
  }
  await tv.keyboard.press('ArrowRight');
  await sees('.ceremony', `Thanks for playing!Most wins${name}`);
  await tv.keyboard.press('ArrowLeft');
  await sees('.ceremony', 'Prize 3 of 3');
});

test('one person throws the head table’s dice on the TV', async () => {
  const { host, tv } = await openRoom(oneDisplay);
  await host.openBunco(twelve.slice(0, 4), { way: 'virtual' });
  await tv.getByRole('button', { name: 'Ring to start' }).click();
  await tv.locator('.head-tray button[aria-disabled=false]').click();
  await expect.poll(() => host.room.tables[0].lastRoll?.faces.length).toBe(3);
});

test('a touch does only what is in view, and a key asks before it goes against the dice', async () => {
  const { host, tv, roll, sees } = await openRoom(oneDisplay);
  const winners = () => host.room.tables.map(({ winner }) => winner);
  await host.openBunco(twelve);
  await host.play({ type: 'set-way', table: 2, way: 'tray' });
  await host.play({ type: 'start-round', round: 1 });
  for (const faces of ['234', '222', '333', '123']) await roll(2, ...[...faces].map(Number));
  await host.play({ type: 'end-round', round: 1 });
  const { x, y } = await tv.locator('[data-table="3"] button').first().boundingBox();
  for (const touch of [() => tv.mouse.dblclick(x + 30, y + 30), () => tv.keyboard.press('5')]) {
    await host.play({ type: 'cheer' });
    await sees('.takeover');
    await touch();
    await tv.locator('.takeover').waitFor({ state: 'detached' });
  }

  await tv.keyboard.press('3');
  await sees('dialog', 'win, with 0 against 11?');
  expect([await layoutFaults(tv), await accessibilityFaults(tv)]).toEqual([[], []]);
  await tv.keyboard.press('q');
  await tv.keyboard.press('1');
  await expect.poll(winners).toEqual([0, 1, null]);
  await tv.keyboard.press('3');
  await sees('dialog');
  await tv.keyboard.press('i');
  await expect.poll(winners).toEqual([0, 0, null]);
});

test('rare triples, dice for every table and a table’s question all fit, in the longer language', async () => {
  const { host, tv, sees } = await openRoom({ ...oneDisplay, locale: 'pt-BR' });
  const fits = async (name) => {
    expect.soft([await layoutFaults(tv), await accessibilityFaults(tv)], name).toEqual([[], []]);
  };
  const key = async (name) => {
    await sees(`button:enabled[aria-keyshortcuts="${name}"]`);
    await tv.keyboard.press(name);
  };
  await host.openBunco(twelve, { way: 'virtual', rules: { wipeOut: true, travelling: '3', targets: '2-6' } });
  await key('b');
  await key('x');
  await sees('dialog');
  await tv.keyboard.press('a');
  await expect.poll(() => host.room.standings.find(({ name }) => name === 'Ana').wipeOuts).toBe(1);
  await key('v');
  await sees('dialog');
  await tv.keyboard.press('c');
  await expect.poll(() => host.room.fuzzyDie?.name).toBe('Bea');
  await key('2');
  await sees('.other-table[data-table="2"] .die');
  await fits('playing');

  // Nobody has scored at the head table, so it has the first roll-off.
  await host.play({ type: 'end-round', round: 1 });
  await key('r');
  await sees('.table-card[data-table="1"] .die');
  await fits('roll-off');

  await host.nameAllWinners();
  await sees('[data-scene=seating]');
  await fits('seats');
  const { at, undo } = host.room.results[1];
  await host.play({ type: 'ask-undo', at, entry: undo.id });
  await sees('.show-question');
  await fits('question');
  // Any sooner, and a quick machine's press is still the first ring.
  await sleep(oneRingMs);
  await key('b');
  await sees('[data-scene=playing]');
  await fits('late question');
  const loser = host.room.standings.find(({ wins, seated }) => wins === 0 && seated.from === 2);
  await key('i');
  await expect.poll(() => host.room.standings.find(({ id }) => id === loser.id).wins).toBe(1);

  while (host.room.phase !== 'finished') await host.nameAllWinners();
  await host.play({ type: 'play-on', plannedRounds: 5 });
  await sees('.tv[data-phase=seating][data-round="6"]');
  await fits('between sets');
});

test('a roll-off is settled by key, and the closing list gives each part of a shared prize', async () => {
  const { host, tv, sees } = await openRoom(oneDisplay);
  const prizePlan = { buyInCents: 500, prizes: [{ kind: 'wins', share: 1, gift: '' }] };
  await host.openBunco(twelve, { prizePlan: { ...prizePlan, ties: 'roll-off' } });
  await host.nameAllWinners();
  await host.play({ type: 'finish' });
  await sees('[aria-keyshortcuts=n]');
  await tv.keyboard.press('n');
  const second = await tv.locator('dialog [aria-keyshortcuts="2"] .fit').textContent();
  await tv.keyboard.press('2');
  await expect.poll(() => host.room.awards[0].winners.map(({ name }) => name)).toEqual([second]);

  await host.play({ type: 'assign-prize', prize: 'wins', guests: [1, 2, 3, 4, 5, 6, 7] });
  await host.play({ type: 'show-prize', shown: 2 });
  await sees('.ceremony-winners', /\$[89] each/);
  const listed = (await tv.locator('.ceremony-winners').allInnerTexts()).join();
  for (const part of [...twelve.slice(0, 7), '$8', '$9']) expect(listed).toContain(part);
});

test('on cards, a question from the head table is answered there too', async () => {
  const { host, tv, sees } = await openRoom(oneDisplay);
  await host.openBunco(twelve, { way: 'scorepad', scoring: 'cards' });
  await host.play({ type: 'start-round', round: 1 });
  await host.play({ type: 'tap', at: host.room.tables[0].at, team: 0, roll: 'two' });
  const { at, undo } = host.room.tables[0];
  await host.play({ type: 'ask-undo', at, entry: undo.id });
  await sees('.show-question', 'Head table asks to undo +2');
  expect(await layoutFaults(tv)).toEqual([]);
  await tv.getByRole('button', { name: 'Undo it' }).click();
  await expect.poll(() => host.room.tables[0].teams[0].score).toBe(0);
});

test.each(['app', 'cards'])(
  'a latecomer finds the code to join during play, with the score kept by %s',
  async (scoring) => {
    const { host, tv, sees } = await openRoom({ ...oneDisplay, phones: true });
    await host.openBunco(twelve, { way: 'scorepad', scoring });
    await host.play({ type: 'start-round', round: 1 });
    await sees('[data-phase=playing] .join-code .qr-code');
    await expect.poll(() => layoutFaults(tv)).toEqual([]);
  },
);
