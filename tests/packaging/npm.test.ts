import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { scratchFolder } from '../support/app.ts';
import { expectNightOn, runIn } from './night.ts';

const quiet = ['--prefer-offline', '--no-audit', '--no-fund'];
let folder: string;

describe.skipIf(process.platform === 'win32')('installed outside the checkout', { timeout: 600_000 }, () => {
  beforeEach(() => {
    folder = scratchFolder();
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  it('runs a night from the tarball of `npm pack`', async () => {
    const packed = await runIn('.', 'npm', 'pack', '--silent', '--pack-destination', folder);
    await runIn(folder, 'npm', 'install', ...quiet, '--prefix', folder, `./${packed.trim()}`);
    const program = join(folder, 'node_modules/.bin/head-table');
    expect(JSON.parse(await runIn('.', program, 'guests', 'seeds/sample-guests.csv'))).toHaveLength(12);
    await expectNightOn(program);
  });

  it.skipIf(!existsSync('.git'))('runs a night from a git address', async () => {
    const repository = join(folder, 'repository');
    // The files as they stand, so that what is not yet committed is tested too.
    const files = await runIn('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
    const git = (...args: string[]) =>
      runIn(repository, 'git', '-c', 'user.name=Sample', '-c', 'user.email=sample@example.com', ...args);
    await git('init');
    await git('add', '.');
    await git('commit', '--quiet', '--no-gpg-sign', '--message', 'Sample');
    await runIn(
      folder,
      'npm',
      'install',
      ...quiet,
      '--global',
      '--prefix',
      folder,
      `git+file://${repository}`,
    );
    await expectNightOn(join(folder, 'bin/head-table'));
  });
});
