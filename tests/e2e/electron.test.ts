import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { _electron } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findBinary, hasScreen } from '../../main/launch/electron-binary.ts';
import { scratchFolder } from '../support/app.ts';

const binary = hasScreen() ? findBinary('node_modules/electron') : undefined;
const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;

describe.skipIf(!binary && !env.REQUIRE_ELECTRON)(
  'the Electron shell (needs its binary and a screen)',
  () => {
    let folder: string;
    let app: Awaited<ReturnType<typeof _electron.launch>>;
    const args = () => [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '.',
      '--port',
      '0',
      '--data',
      folder,
    ];
    // Asked of Electron, since Playwright's handle on a page does not outlive a crash.
    const textOf = (path: string) =>
      app.evaluate(({ webContents }, wanted) => {
        const page = webContents
          .getAllWebContents()
          .find((each) => URL.parse(each.getURL())?.pathname === wanted);
        return !page || page.isCrashed() || page.isLoading()
          ? ''
          : page.executeJavaScript('document.body.textContent');
      }, path);

    beforeAll(async () => {
      if (!binary) throw new Error("REQUIRE_ELECTRON is set, but Electron's binary or a screen is missing.");
      folder = scratchFolder();
      app = await _electron.launch({
        executablePath: binary,
        args: [...args(), '--guests', 'seeds/sample-guests.csv'],
        env,
      });
    });
    afterAll(async () => {
      await app?.close();
      if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    });

    it('shows the console, with no Node in it, and keeps the laptop awake', async () => {
      const page = await app.firstWindow();
      await expect.poll(() => textOf('/')).toContain('Ana Sample');
      expect(await page.evaluate('typeof require + typeof process')).toBe('undefinedundefined');
      expect(
        await app.evaluate(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id))),
      ).toBe(true);
    });

    it('opens the TV when the console asks', async () => {
      await (await app.firstWindow()).evaluate('void window.open("/tv")');
      await expect.poll(() => textOf('/tv')).toContain('Ana');
    });

    it('lets a second instance go', async () => {
      const [code] = await once(spawn(binary, args(), { env, stdio: 'ignore' }), 'exit');
      expect(code).toBe(78);
    });

    it('reloads a page that has crashed', async () => {
      await app.evaluate(async ({ webContents }) => {
        const page = webContents.getAllWebContents().find((each) => each.getURL().endsWith('/tv'));
        const gone = new Promise((resolve) => page.once('render-process-gone', resolve));
        page.forcefullyCrashRenderer();
        await gone;
      });
      await expect.poll(() => textOf('/tv')).toContain('Ana');
    });
  },
);
