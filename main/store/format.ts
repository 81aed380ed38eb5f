import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { hostProblem, StartError } from '../problems.ts';
import { type Database, openDatabase, transact } from './sqlite.ts';

/** "HTbl", which tells our files from any other SQLite file. */
const applicationId = 0x4854626c;
const signature = 'SQLite format 3\0';
const pageBytes = 4096;

/** The nth takes a file from format n to format n + 1. A released one never changes. */
const migrations = [
  `CREATE TABLE parties (
     id TEXT PRIMARY KEY,
     game TEXT NOT NULL,
     opened_at INTEGER NOT NULL,
     deleted_at INTEGER
   );
   CREATE TABLE log (
     party TEXT NOT NULL REFERENCES parties (id),
     position INTEGER NOT NULL,
     command_id TEXT,
     at INTEGER NOT NULL,
     events TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     PRIMARY KEY (party, position)
   ) WITHOUT ROWID;
   CREATE UNIQUE INDEX log_commands ON log (party, command_id) WHERE command_id IS NOT NULL;
   CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);`,
];

export const formatVersion = migrations.length;

export function damaged(path: string): StartError {
  return new StartError(hostProblem('damaged', (t) => t.fileDamaged(path)));
}

export function newer(path: string): StartError {
  return new StartError(hostProblem('newer', (t) => t.fileNewer(path)));
}

function pragma(database: Database, name: string): unknown {
  const [row] = database.prepare(`PRAGMA ${name}`).all();
  return (row as Record<string, unknown> | undefined)?.[name];
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** SQLite would read past a ruined header from its write-ahead log, and then write over the file. */
function startsLikeSqlite(path: string): boolean {
  const start = Buffer.alloc(signature.length);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  return start.toString('latin1') === signature;
}

/** Throws unless the file is absent or one that this version can open. It only reads. */
export function inspect(path: string): void {
  // A host killed while making the file leaves it empty, or one page long beside a journal.
  const isUnmade = sizeOf(path) <= (sizeOf(`${path}-journal`) > 0 ? pageBytes : 0);
  if (isUnmade && sizeOf(`${path}-wal`) === 0) return;
  let database: Database | undefined;
  try {
    if (!startsLikeSqlite(path)) throw damaged(path);
    database = openDatabase(path, 'read');
    if (Number(pragma(database, 'user_version')) > formatVersion) throw newer(path);
    const isOurs =
      pragma(database, 'application_id') === applicationId || pragma(database, 'schema_version') === 0;
    if (!isOurs || pragma(database, 'quick_check') !== 'ok') throw damaged(path);
  } catch (error) {
    throw error instanceof StartError ? error : damaged(path);
  } finally {
    database?.close();
  }
}

export function migrate(database: Database): void {
  const version = Number(pragma(database, 'user_version'));
  if (version === formatVersion) return;
  transact(database, () => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.exec(`PRAGMA application_id = ${applicationId}; PRAGMA user_version = ${formatVersion}`);
  });
}
