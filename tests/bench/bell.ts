import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statfsSync } from 'node:fs';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { seededRandom } from '../../rules/random.ts';
import { App, scratchFolder, twelve } from '../support/app.ts';
import { launchBrowser, openPage, sizes } from '../support/browser.ts';
import { Client } from '../support/client.ts';
import { Pty, until } from '../support/pty.ts';
import { percentile, report } from './report.ts';

const rings = Number(process.argv.find((argument) => /^\d+$/.test(argument)) ?? 200);
/** Left idle, Chromium begins a frame the moment it is asked for one, which no display can show. */
const framesOnDemand = process.argv.includes('--on-demand');
const roundsANight = 20;
const tmpfs = 0x01021994;
const random = seededRandom(1);
const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** Notes when the page next changes, when the frame after that begins, and when that frame has been laid out. */
const watchFor = (selector: string, changes: MutationObserverInit) => `
  window.seen = new Promise((resolve) => {
    let ticking = ${!framesOnDemand};
    const tick = () => ticking && requestAnimationFrame(tick);
    tick();
    const observer = new MutationObserver(() => {
      const dom = performance.now();
      ticking = false;
      observer.disconnect();
      requestAnimationFrame(() => {
        const frame = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ dom, frame, drawn: performance.now() });
        port2.postMessage(null);
      });
    });
    observer.observe(document.querySelector('${selector}'), ${JSON.stringify(changes)});
  }); null`;

/** How far the page's clock is ahead of ours, from the quickest of many round trips. */
async function clockOffset(page: Page) {
  let best = { tripMs: Number.POSITIVE_INFINITY, offset: 0 };
  const session = await page.context().newCDPSession(page);
  for (let trip = 0; trip < 200; trip++) {
    const sent = performance.now();
    const { result } = await session.send('Runtime.evaluate', { expression: 'performance.now()' });
    const tripMs = performance.now() - sent;
    if (tripMs < best.tripMs) best = { tripMs, offset: result.value - sent - tripMs / 2 };
  }
  await session.detach();
  return best.offset;
}

async function stopwatch(page: Page, bell: Pty, watch: string) {
  const offset = await clockOffset(page);
  const samples = { dom: [], frame: [], drawn: [] };
  return {
    async ring() {
      await page.evaluate(watch);
      // A ring falls anywhere between two frames.
      await sleep(100 + random(34));
      const pressed = performance.now() + offset;
      bell.send('BELL');
      // Asking at once would compete with what is being timed.
      await sleep(100);
      const seen = await page.evaluate('window.seen');
      for (const [moment, times] of Object.entries(samples)) times.push(seen[moment] - pressed);
    },
    figures: () => ({
      domP50Ms: percentile(samples.dom, 0.5),
      domP95Ms: percentile(samples.dom, 0.95),
      frameP50Ms: percentile(samples.frame, 0.5),
      frameP95Ms: percentile(samples.frame, 0.95),
      drawnP95Ms: percentile(samples.drawn, 0.95),
    }),
  };
}

const [bell, relayBell] = [await Pty.plugged(), await Pty.plugged()];
// Beside the project, since the system's temporary folder is often in memory.
const folder = scratchFolder(beside('../../node_modules'));
const app = await App.start({ folder, args: ['--serial', bell.path] });
const relayProcess = spawn(process.execPath, [beside('bell-relay.mjs'), relayBell.path]);
const client = await Client.connect(app.url);
const browser = await launchBrowser({ args: ['--autoplay-policy=no-user-gesture-required'] });

try {
  const [relayUrl] = await once(relayProcess.stdout, 'data');
  const tvPage = await openPage(browser, `${app.url}/tv`, { viewport: sizes.tv });
  const relayPage = await openPage(browser, String(relayUrl).trim(), { viewport: sizes.tv });
  await tvPage.locator('.tv').waitFor();
  const tv = await stopwatch(tvPage, bell, watchFor('.tv', { attributeFilter: ['data-phase'] }));
  const relay = await stopwatch(relayPage, relayBell, watchFor('h1', { childList: true }));
  const ringBoth = async (phase: string) => {
    await tvPage.locator(`.tv[data-phase=${phase}]`).waitFor();
    await sleep(400);
    await relay.ring();
    await tv.ring();
    await until(() => client.room.phase !== phase, 'the ring to count');
  };

  for (let round = 0; round < rings / 2; round++) {
    if (round % roundsANight === 0) await client.openBunco(twelve, { rules: { sets: 4 } });
    // Taking the party up again forgets the last press, which saves waiting 2 s for the next to count.
    await client.ask('party', { type: 'reopen', partyId: client.views.room.partyId });
    await ringBoth('seating');
    await client.play({ type: 'set-scores', at: client.room.tables[0].at, scores: [21, 12] });
    await ringBoth('playing');
    await client.nameAllWinners();
  }

  const [ours, bare] = [tv.figures(), relay.figures()];
  report({
    rings,
    frames: framesOnDemand ? 'on demand' : '60 Hz',
    addedMs: ours.domP95Ms - bare.domP95Ms,
    ratio: ours.frameP95Ms / bare.frameP95Ms,
    realDisk: statfsSync(folder).type !== tmpfs,
    loadAverage: loadavg()[0],
    headTable: ours,
    relay: bare,
  });
} finally {
  client.close();
  relayProcess.kill();
  await Promise.all([browser.close(), app.close(), bell.close(), relayBell.close()]);
}
