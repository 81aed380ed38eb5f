import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { inspect } from 'node:util';

const maxBytes = 1_000_000;

/** Adds to the log, and says whether it could: a folder that can't be written may be the very fault. */
export function log(path: string, what: unknown): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > maxBytes) renameSync(path, `${path}.old`);
    appendFileSync(path, `${new Date().toISOString()} ${typeof what === 'string' ? what : inspect(what)}\n`);
    return true;
  } catch {
    return false;
  }
}
