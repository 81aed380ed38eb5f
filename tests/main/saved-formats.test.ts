import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatVersion } from '../../main/store/format.ts';
import { storeFileName } from '../../main/store/store.ts';
import { App, scratchFolder } from '../support/app.ts';
import { Client } from '../support/client.ts';

// Each folder was saved by the release of its format, with what that release showed. Never remake one.
const fixtures = 'tests/fixtures/saved';
const formats = readdirSync(fixtures);

test('there is a saved book of every format', () => {
  expect(formats).toEqual(Array.from({ length: formatVersion }, (_, index) => `format-${index + 1}`));
});

describe.each(formats)('%s', (format) => {
  const saved = (name) => join(fixtures, format, name);

  async function expectEveryParty(app) {
    const client = await Client.connect(app.url);
    const shown = {};
    for (const { id } of (await client.watch('club')).parties) {
      await client.ask('party', { type: 'reopen', partyId: id });
      shown[id] = { scoreboard: await app.scoreboard(), awards: client.room.awards };
    }
    expect(shown).toMatchObject(JSON.parse(readFileSync(saved('expected.json'), 'utf8')));
  }

  test('the data folder opens whole, at its unfinished party', async () => {
    const folder = scratchFolder();
    cpSync(saved(storeFileName), join(folder, 'data', storeFileName));
    const app = await App.start({ folder });
    onTestFinished(() => app.close());
    expect(await app.scoreboard()).toMatchObject({ phase: 'playing', round: 2 });
    await expectEveryParty(app);
  });

  test('the book file opens whole', async () => {
    const app = await App.start();
    onTestFinished(() => app.close());
    await fetch(`${app.url}/book`, { method: 'POST', body: readFileSync(saved('book.headtable')) });
    await expectEveryParty(app);
  });
});
