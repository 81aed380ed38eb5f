import { expect, onTestFinished, test } from 'vitest';
import { LanParty } from '../../support/lan-party.ts';

async function start(options?) {
  const party = await LanParty.start(options);
  onTestFinished(() => party.close());
  return party;
}

const pick = (phone, guest) => phone.ask('phone', { type: 'pick-name', guest });
const takeOver = (phone, table) => phone.ask('phone', { type: 'keep-score', table });

test('a phone follows its guest to the next table, over a restart, and by name into the next party', async () => {
  const party = await start();
  const { id, name } = party.table(2).seats[0];
  const phone = await party.guestAt(2);
  expect(phone.pass).toMatchObject({ guest: id, table: 2 });
  await party.laptop.nameAllWinners();
  await expect.poll(() => phone.pass.table).toBe(1);
  await party.startRound();
  expect(await phone.send(party.id, party.tap(2))).toBe('not-allowed');
  expect(await phone.send(party.id, party.tap(1))).toBeUndefined();

  await party.restart();
  const again = await party.phone(party.links.guests, phone.key);
  expect(again.pass).toMatchObject({ guest: id, table: 1 });
  await party.laptop.openBunco(['Zoe', 'Yara', name]);
  await expect.poll(() => again.pass.guest).toBe(3);
  await party.laptop.openBunco(['Zoe', 'Yara', 'Xena']);
  await expect.poll(() => again.pass.guest).toBeNull();
});

test('a name is on one phone, and moves when that is out of touch or the host frees it', async () => {
  const party = await start();
  const [first, second] = [await party.phone(party.links.guests), await party.phone(party.links.guests)];
  expect(await pick(first, 99)).toBe('no-such-guest');
  await pick(first, 1);
  expect(await pick(second, 1)).toBe('name-taken');
  first.close();
  await expect.poll(() => pick(second, 1)).toBeUndefined();
  const woken = await party.phone(party.links.guests, first.key);
  expect(woken.pass.guest).toBeNull();

  await party.ask({ type: 'free-name', guest: 1 });
  expect(await pick(woken, 1)).toBeUndefined();
  await expect.poll(() => second.pass.guest).toBeNull();
});

test('one phone keeps a score at a time, and the taps of one that was taken over from never count', async () => {
  const party = await start();
  await party.startRound();
  const [first, second] = [await party.guestAt(2, 0), await party.guestAt(2, 1)];
  expect(await first.send(party.id, party.tap(2))).toBeUndefined();
  expect(await second.send(party.id, party.tap(2))).toBe('not-scorekeeper');
  expect(second.pass.scorekeeper).toEqual({ is: 'other', name: party.table(2).seats[0].name });

  await takeOver(second, 2);
  await party.restart();
  const [old, current] = await Promise.all(
    [first, second].map(({ key }) => party.phone(party.links.guests, key)),
  );
  expect(await old.send(party.id, party.tap(2))).toBe('not-scorekeeper');
  expect(await current.send(party.id, party.tap(2, 'two'))).toBeUndefined();
  await expect.poll(() => party.scores(2)).toEqual([3, 0]);
});

test('a guest who moves on leaves the scorepad, and a late tap of theirs is refused', async () => {
  const party = await start();
  await party.startRound();
  const [winner, loser] = [await party.guestAt(2, 0), await party.guestAt(2, 1)];
  const late = party.tap(2);
  await winner.send(party.id, late);
  await party.laptop.nameAllWinners();
  expect(await winner.send(party.id, late)).toBe('stale-round');
  await loser.settled();
  expect([winner.pass, loser.pass]).toMatchObject([
    { table: 1, scorekeeper: { is: 'nobody' } },
    { table: 2, scorekeeper: { is: 'nobody' } },
  ]);
});

test("a table is out of touch while its scorekeeper's phone is, and not for an onlooker's", async () => {
  const party = await start();
  await party.startRound();
  const outOfTouch = () => party.laptop.views['out-of-touch'];
  const onlooker = await party.guestAt(1);
  const [keeper] = [await party.guestAt(2, 0), await party.guestAt(2, 1)];
  const tablet = await party.phone(party.links.tables[2]);
  await keeper.send(party.id, party.tap(2));
  for (const phone of [onlooker, keeper]) phone.close();
  // Asleep with its socket open: it reads nothing, and so answers no ping.
  tablet.socket.pause();
  await expect.poll(outOfTouch, { timeout: 60_000 }).toEqual([2, 3]);
  await party.phone(party.links.guests, keeper.key);
  await expect.poll(outOfTouch).toEqual([3]);
});

test('three tables tap at the same instant, and all count', async () => {
  const party = await start();
  await party.startRound();
  const phones = await Promise.all(party.links.tables.map((link) => party.phone(link)));
  const refusals = await Promise.all(
    phones.map((phone, index) => phone.send(party.id, party.tap(index + 1, 'two'))),
  );
  expect(refusals).toEqual([undefined, undefined, undefined]);
  await expect.poll(() => [1, 2, 3].map((table) => party.scores(table)[0])).toEqual([2, 2, 2]);
});

test('a throw that races the bell has one outcome, and its phone is told which', async () => {
  const party = await start({ way: 'virtual' });
  const phone = await party.phone(party.links.tables[1]);
  await phone.watch('table/2');
  await party.startRound();
  // A table that is not level stops at the bell.
  await party.laptop.play({ type: 'set-scores', at: party.table(2).at, scores: [40, 0] });
  for (const isBellFirst of [true, false, true, false]) {
    const before = party.table(2).lastRoll?.id;
    const throwDice = () => phone.send(party.id, { type: 'throw', at: party.table(2).at });
    const [refusal] = isBellFirst
      ? (await Promise.all([party.endRound(), throwDice()])).reverse()
      : await Promise.all([throwDice(), party.endRound()]);
    await Promise.all([party.laptop.watch('room'), phone.watch('table/2')]);
    expect(refusal).toBe(party.table(2).lastRoll?.id === before ? 'table-stopped' : undefined);
    expect(phone.views['table/2'].view.table).toEqual(party.table(2));
    await party.laptop.play({ type: 'resume-round', round: 1 });
  }
});
