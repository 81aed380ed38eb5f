// Start-up time, and the host's memory through a 24-round night with a console and a TV watching.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { seededRandom } from '../../rules/random.ts';
import { App, twelve } from '../support/app.ts';
import { Client } from '../support/client.ts';
import { percentile, report } from './report.ts';

const starts = 9;

/** The most that the process has held, where the system tells; elsewhere what it holds now. */
function residentMb(pid: number) {
  const status = `/proc/${pid}/status`;
  const kilobytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Number(kilobytes) / 1024;
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function playNight(client: Client) {
  const random = seededRandom(1);
  let throws = 0;
  while (client.room.phase !== 'finished') {
    const { phase, ringNow, round, tables } = client.room;
    if (phase === 'seating' || ringNow) {
      await client.play({ type: ringNow ? 'end-round' : 'start-round', round: round.number });
      continue;
    }
    const open = tables.filter(({ winner }) => winner === null);
    const { at, waiting } = open[random(open.length)];
    await client.play({ type: waiting ? 'call' : 'throw', at });
    throws += Number(!waiting);
  }
  return throws;
}

const firstStarts = [];
for (let start = 0; start < starts; start++) {
  let fresh: App | undefined;
  firstStarts.push(
    await timed(async () => {
      fresh = await App.start({ guests: twelve });
    }),
  );
  await fresh?.close();
}

const app = await App.start({ args: ['--seed', '1'] });
const [host, tv] = await Promise.all([Client.connect(app.url), Client.connect(app.url)]);
await host.openBunco(twelve, { way: 'virtual', rules: { sets: 4 } });
await host.watch('history');
const throws = await playNight(host);
const hostMb = residentMb(app.process.pid as number);
const restarts = [];
for (let start = 0; start < starts; start++) restarts.push(await timed(() => app.restart()));
tv.close();
await app.close();

report({
  readyMs: percentile(firstStarts, 0.5),
  slowestReadyMs: Math.max(...firstStarts),
  rounds: host.room.round.number,
  throws,
  hostMb,
  readyAfterNightMs: percentile(restarts, 0.5),
});
