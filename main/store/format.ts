import { type Database, pragma, transact } from './sqlite.ts';

/** "HTbl", which tells our files from any other SQLite file. */
export const applicationId = 0x4854626c;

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

export function versionOf(database: Database): number {
  return Number(pragma(database, 'user_version'));
}

export function migrate(database: Database): void {
  const version = versionOf(database);
  if (version === formatVersion) return;
  transact(database, () => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.exec(`PRAGMA application_id = ${applicationId}; PRAGMA user_version = ${formatVersion}`);
  });
}
