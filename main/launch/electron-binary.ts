import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where the `electron` package keeps its binary. Importing it to ask would download with no time limit. */
export function findBinary(packageFolder: string): string | undefined {
  const pathFile = join(packageFolder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return join(override, name);
  const path = join(packageFolder, 'dist', name);
  // path.txt is written last, so without it the binary may be half unpacked.
  return existsSync(pathFile) && existsSync(path) ? path : undefined;
}

export function hasScreen(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Runs the package's own download. One that outlasts our patience goes on for as long as the host does. */
export function download(packageFolder: string, patienceMs: number): Promise<'ended' | 'slow'> {
  const installer = spawn(process.execPath, [join(packageFolder, 'install.js')], { stdio: 'ignore' });
  installer.unref();
  process.once('exit', () => installer.kill());
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, patienceMs, 'slow');
    const end = (): void => {
      clearTimeout(timer);
      resolve('ended');
    };
    installer.once('error', end).once('exit', end);
  });
}
