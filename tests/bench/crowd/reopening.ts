import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Batch } from '#host/party/batch.ts';
import { replayParty } from '#host/party/open-party.ts';
import { Store } from '#host/store/store.ts';
import { StoreFile, storeFileName } from '#main/store/store-file.ts';
import { noPresses } from '#rules/core/bell.ts';
import { seededRandom } from '#rules/core/random.ts';
import { playOf } from '#rules/games/bunco/table.ts';
import { LanParty } from '../../support/lan-party.ts';
import { percentile } from '../report.ts';
import { sampleGuests } from './hall.ts';
import { someTap } from './round.ts';

const rounds = 24;
/** A head table takes about this many scoring rolls to reach 21. */
const tapsPerRound = 20;

/** Plays the party in the file to its end, through the host's own rules and store. */
function playOut(path: string) {
  const store = new Store(new StoreFile(path));
  const random = seededRandom(1);
  const party = replayParty(store, store.parties()[0]);
  const batch = new Batch(party, noPresses, { random, currency: 'USD', keepsTable: () => false });
  const play = (command: object) => {
    const { problem } = batch.take(
      { partyId: party.id, id: randomUUID(), command, source: 'host' },
      Date.now(),
    );
    if (problem) throw new Error(problem.words.en);
  };
  for (let round = 1; round <= rounds; round++) {
    const stamps = batch.party.state.night.round.tables.map(({ number }) => ({
      round,
      table: number,
      epoch: 0,
    }));
    play({ type: 'start-round', round });
    for (let tap = 0; tap < tapsPerRound; tap++) {
      for (const at of stamps) play({ type: 'tap', at, ...someTap(at.table, random) });
    }
    play({ type: 'end-round', round });
    for (const at of stamps) {
      const { scores } = playOf(batch.party.state.night.round.tables[at.table - 1]);
      if (scores[0] === scores[1]) play({ type: 'tap', at, team: 0, roll: 'one' });
      play({ type: 'done', at });
    }
  }
  store.file.together(() => store.append(party.id, party.length, batch.lines));
  store.file.close();
  return batch.party.length;
}

/** From starting the process until it has served the final standings. */
export async function reopening(tableCount: number) {
  const party = await LanParty.start({ guests: sampleGuests(tableCount), rules: { sets: rounds / 6 } });
  try {
    const { app } = party;
    const path = join(app.dataFolder, storeFileName);
    await app.kill();
    const commands = playOut(path);
    const times = [];
    while (times.length < 3) {
      const startedAt = performance.now();
      await app.restart();
      const { phase, standings } = await app.scoreboard();
      times.push(performance.now() - startedAt);
      if (phase !== 'finished' || standings[0].wins + standings[0].losses !== rounds) {
        throw new Error('The party did not come back whole');
      }
      await app.kill();
    }
    return {
      rounds,
      tables: tableCount,
      commands,
      fileMb: statSync(path).size / 1e6,
      medianMs: percentile(times, 0.5),
    };
  } finally {
    await party.close();
  }
}
