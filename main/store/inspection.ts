import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf, hostProblem, StartError } from '../problems.ts';
import { applicationId, formatVersion, versionOf } from './format.ts';
import { type Database, openDatabase, pragma } from './sqlite.ts';
import { isRuined } from './write-ahead-log.ts';

const signature = 'SQLite format 3\0';

export function damaged(path: string): StartError {
  return new StartError(hostProblem('damaged', (t) => t.fileDamaged(path)));
}

export function newer(path: string): StartError {
  return new StartError(hostProblem('newer', (t) => t.fileNewer(path)));
}

/** Says whether a failure is the disk's, such as a full one, or the file's. Any other is given back. */
export function explained(error: unknown, path: string): unknown {
  if (error instanceof StartError) return error;
  const cause = causeOf(error);
  if (/malformed|not a database|corrupt/i.test(cause)) return damaged(path);
  if (!/disk|unable to open|readonly|locked|ENOSPC|EACCES|EPERM|EROFS|EFBIG/i.test(cause)) return error;
  return new StartError(hostProblem('no-folder', (t) => t.folderUnusable(dirname(path), cause)));
}

/** SQLite would read past a ruined header from its write-ahead log, and then write over the file. */
function startsLikeSqlite(path: string): boolean {
  const start = Buffer.alloc(signature.length);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  return start.toString('latin1') === signature;
}

/** Opens the file read-only, and throws unless it is whole and one that this version can use. */
export function inspect(path: string): Database {
  let database: Database | undefined;
  try {
    const log = `${path}-wal`;
    if (!startsLikeSqlite(path) || (existsSync(log) && isRuined(readFileSync(log)))) throw damaged(path);
    // A host killed while switching a new file to its write-ahead log left a journal to roll back.
    database = openDatabase(path, existsSync(`${path}-journal`) ? 'write' : 'read');
    if (versionOf(database) > formatVersion) throw newer(path);
    const isWhole =
      pragma(database, 'application_id') === applicationId && pragma(database, 'quick_check') === 'ok';
    if (!isWhole) throw damaged(path);
    return database;
  } catch (error) {
    database?.close();
    const known = explained(error, path);
    throw known instanceof StartError ? known : damaged(path);
  }
}
