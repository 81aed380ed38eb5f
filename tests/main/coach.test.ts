import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { LanParty } from '../support/lan-party.ts';

async function start() {
  const party = await LanParty.start();
  onTestFinished(() => party.close());
  await party.laptop.ask('party', { type: 'close' });
  return party;
}

test('a phone gets the advice from the host, which solves once and keeps the result across a restart', async () => {
  const party = await start();
  await party.laptop.open('farkle', ['Ana', 'Bea'], { coach: true, way: 'faces', rules: { target: 4000 } });
  const phone = await party.phone(party.links.guests);
  const bases = [];
  phone.socket.on('text', (text) => bases.push(JSON.parse(text).view?.basis));
  await phone.watch('coach');
  await party.laptop.play({ type: 'enter', step: party.laptop.room.step, slots: [1, 1, 1, 2, 3, 4] });
  await expect
    .poll(() => phone.views.coach, { timeout: 90_000 })
    .toMatchObject({ basis: 'exact', step: party.laptop.room.step });
  expect(bases).toContain('solving');
  const { advice, chances } = phone.views.coach;
  expect(advice.options[0]).toMatchObject({ move: 'bank', keep: [0, 1, 2], win: chances[1] });
  // The review follows the saving of the table.
  await phone.watch('review');
  await expect.poll(() => phone.views.review?.swings).toHaveLength(1);

  await party.app.kill();

  const file = new Database(`${party.app.dataFolder}/head-table.sqlite`);
  const kept = JSON.parse(file.prepare("SELECT value FROM settings WHERE key = 'duel/0'").get().value);
  // Only a table that is read back, and not solved again, can make every game an even one.
  const even = Buffer.from(new Float64Array(80 * 80).fill(0.5).buffer).toString('base64');
  expect(kept).toHaveLength(even.length);
  file.prepare("UPDATE settings SET value = ? WHERE key = 'duel/0'").run(JSON.stringify(even));
  file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  file.close();
  await party.restart();
  await party.laptop.play({ type: 'bank', step: party.laptop.room.step });
  await party.laptop.play({ type: 'total', step: party.laptop.room.step, points: 500 });
  await party.laptop.watch('review');
  await expect.poll(() => party.laptop.views.review?.swings[2]).toEqual({ 1: 0.5, 2: 0.5 });
});

test('with the coach off nobody is told a chance until the end', async () => {
  const { laptop } = await start();
  await laptop.open('blisters', ['Ana', 'Bea'], { way: 'totals', rules: { target: 40 } });
  await laptop.play({ type: 'total', step: laptop.room.step, points: 44 });
  expect([await laptop.watch('coach'), await laptop.watch('review')]).toEqual([null, null]);
  await laptop.play({ type: 'total', step: laptop.room.step, points: 0 });
  await expect
    .poll(() => laptop.views.review)
    .toMatchObject({ isFinished: true, isExact: false, turningPoint: { winner: 1 } });
  await laptop.play({ type: 'undo', action: laptop.room.undo.id });
  await expect.poll(() => laptop.views.review).toBeNull();
});

test('a typed name waits for the host, is one phone’s alone, and is not taken once a Bunco night has begun', async () => {
  const party = await start();
  const [one, other] = [await party.phone(party.links.guests), await party.phone(party.links.guests)];
  const give = (phone, name) => phone.ask('phone', { type: 'give-name', name });
  expect([
    await give(one, 'Anna'),
    await give(one, ' Ana '),
    await give(other, 'ANA'),
    await give(other, '<b>Bo'),
  ]).toEqual([undefined, undefined, 'taken', undefined]);
  await expect.poll(() => party.lan.names.map(({ name }) => name)).toEqual(['Ana', '<b>Bo']);
  const [ana, bo] = party.lan.names;
  expect(await other.ask('lan', { type: 'answer-name', id: bo.id, name: 'Bo' })).toBe('not-allowed');
  await party.ask({ type: 'answer-name', id: ana.id, name: 'Ana' });
  await party.ask({ type: 'answer-name', id: bo.id, name: null });
  await expect
    .poll(() => [one, other].map(({ pass }) => pass.asking.given.is))
    .toEqual(['accepted', 'declined']);
  await party.laptop.openBunco(['Cleo', 'Ana']);
  await expect.poll(() => one.pass.name).toBe('Ana');
  expect([other.pass.asking, await give(other, 'Bo')]).toEqual([undefined, 'closed']);
});
