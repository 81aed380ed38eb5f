import { cpSync, existsSync, mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/app.ts';
import { runIn } from './night.ts';

it('builds only what has changed or gone missing, and never trusts a failed build', async () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path: string, content: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  for (const path of ['scripts', 'vite.config.ts', 'package.json'])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  write('main/desktop/index.ts', 'console.log(APP_VERSION)');
  write('renderer/tv/index.html', '<!doctype html>');
  const cli = join(folder, 'dist/main/cli.js');
  const buildWith = async (source: string) => {
    write('main/cli.ts', source);
    await runIn(folder, process.execPath, 'scripts/build.mjs');
    return { id: await runIn(folder, process.execPath, cli), at: statSync(cli).mtimeMs };
  };

  const first = await buildWith('console.log(BUILD_ID)');
  expect(await buildWith('console.log(BUILD_ID)')).toEqual(first);
  await expect(buildWith('console.log(')).rejects.toThrow('cli.ts');
  await expect(buildWith('console.log(')).rejects.toThrow('cli.ts');
  expect((await buildWith('console.log(BUILD_ID);')).id).not.toBe(first.id);
  const page = join(folder, 'dist/renderer/tv/index.html.gz');
  rmSync(page);
  await buildWith('console.log(BUILD_ID);');
  expect(existsSync(page)).toBe(true);
});
