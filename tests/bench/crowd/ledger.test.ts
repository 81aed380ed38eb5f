import { expect, onTestFinished, test } from 'vitest';
import { LanParty } from '../../support/lan-party.ts';
import { audit } from './ledger.ts';

test("the crowd benchmark's audit sees a lost tap and a doubled one, even of the same kind", async () => {
  const party = await LanParty.start();
  onTestFinished(() => party.close());
  await party.startRound();
  for (const id of ['a', 'b']) await party.laptop.send(party.tap(2), id);
  await party.app.kill();
  const against = (...ids: string[]) =>
    audit(
      ids.map((id) => ({ id, round: 1, table: 2, team: 0, roll: 'one' })),
      party.app.dataFolder,
    );
  expect(against('a', 'b')).toEqual({ lost: 0, doubled: 0 });
  expect(against('a', 'b', 'c')).toEqual({ lost: 1, doubled: 0 });
  expect(against('a')).toEqual({ lost: 0, doubled: 1 });
  expect(against('a', 'c')).toEqual({ lost: 1, doubled: 1 });
});
