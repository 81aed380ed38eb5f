import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { App, twelve } from '../support/app.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { Client } from '../support/client.ts';
import { hasSocat, Pty } from '../support/pty.ts';

/** Without what `npm test` put there, which would point a nested npm at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV|INIT_CWD)/.test(name),
  ),
);

export async function runIn(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env: { ...env, LC_ALL: 'C.UTF-8' } })).stdout;
}

/** A night on a copy of the app outside the checkout: the pages, a serial bell, and a kill and restart. */
export async function expectNightOn(program: string, node = process.execPath) {
  expect(await runIn('.', node, program, '--self-test')).toContain('Self-test passed');
  const bell = hasSocat ? await Pty.plugged(null) : undefined;
  const app = await App.start({ program, node, guests: twelve, args: bell ? ['--serial', bell.path] : [] });
  const browser = await launchBrowser();
  try {
    for (const path of ['/', '/tv']) {
      const page = await openPage(browser, app.url + path);
      await expect.poll(() => page.textContent('body')).toContain('Cleo');
      expect(page.errors).toEqual([]);
      await page.close();
    }
    let client = await Client.connect(app.url);
    await bell?.opened();
    if (bell) bell.send('BELL');
    else await client.play({ type: 'ring' });
    await expect.poll(async () => (await app.scoreboard()).phase).toBe('playing');
    await app.restart();
    client = await Client.connect(app.url);
    for (let round = 1; round <= 6; round++) {
      if (round > 1) await client.play({ type: 'start-round', round });
      await client.play({ type: 'end-round', round });
      await client.nameAllWinners();
    }
    const { phase, standings } = await app.scoreboard();
    expect([phase, standings.map(({ wins, losses }) => wins + losses)]).toEqual([
      'finished',
      Array(12).fill(6),
    ]);
  } finally {
    await Promise.all([browser.close(), app.close(), bell?.close()]);
  }
}
