import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { ZodType } from 'zod';
import { upgrade } from '../../rules/upgrades/upgrade.ts';
import { formatVersion, migrate, versionColumn, versionOf } from './format.ts';
import { damaged, inspect } from './inspection.ts';
import { type Database, openDatabase, type SqlValue, type Statement, transact } from './sqlite.ts';

export const storeFileName = 'head-table.sqlite';
export const backupsFolderName = 'backups';
export const inMemory = ':memory:';

export interface SavedParty {
  readonly id: string;
  readonly game: string;
  readonly openedAt: number;
  readonly deletedAt: number | null;
}

/** The events of one command. Only a screen's command has an id, since only screens send again. */
export interface LogLine {
  readonly commandId: string | null;
  readonly at: number;
  readonly events: readonly unknown[];
  /** The format that wrote it, which it keeps for good. A new line is of this one. */
  readonly version?: number;
}

/** Lines read at a time, so that a long night is never in memory twice. */
const pageLength = 1000;

function openForWriting(path: string): Database {
  const database = openDatabase(path, 'write');
  // A short wait: the host stands still meanwhile, and it tries again by itself.
  database.exec('PRAGMA busy_timeout = 50; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  migrate(database);
  return database;
}

/** The file appears whole or not at all, so an empty one is never taken for a new one. */
function copyTo(path: string, database: Database): void {
  const draft = `${path}.new`;
  rmSync(draft, { force: true });
  rmSync(`${draft}-journal`, { force: true });
  database.prepare('VACUUM INTO ?').run(draft);
  appendFileSync(draft, '', { flush: true });
  renameSync(draft, path);
}

/**
 * The parties' logs and the host's settings, in one SQLite file. A write is on the disk when it returns.
 * Until the first write the file is only read, so one that proves damaged is left as it was.
 */
export class Store {
  private database: Database;
  private isWriting = true;
  private versionColumn = 'version';
  private readonly statements = new Map<string, Statement>();

  constructor(public path: string) {
    if (path === inMemory || !existsSync(path)) {
      this.database = openForWriting(inMemory);
      if (path !== inMemory) this.moveTo(path);
      return;
    }
    this.database = inspect(path);
    this.isWriting = false;
    this.versionColumn = versionColumn(this.database);
  }

  startWriting(): void {
    if (this.isWriting) return;
    const version = versionOf(this.database);
    if (version < formatVersion) this.keepCopy(`format-${version}-${Date.now()}.sqlite`);
    this.switchTo(this.path);
  }

  /** The file as the release before wrote it, which that release can still open. */
  private keepCopy(name: string): void {
    const folder = join(dirname(this.path), backupsFolderName);
    mkdirSync(folder, { recursive: true });
    copyTo(join(folder, name), this.database);
  }

  /** Carries on in a new file, with all that was held in memory. */
  moveTo(path: string): void {
    copyTo(path, this.database);
    this.switchTo(path);
  }

  private switchTo(path: string): void {
    const database = openForWriting(path);
    this.database.close();
    this.statements.clear();
    this.database = database;
    this.isWriting = true;
    this.versionColumn = versionColumn(database);
    this.path = path;
  }

  private write(text: string, ...values: SqlValue[]): void {
    this.startWriting();
    this.sql(text).run(...values);
  }

  private sql(text: string): Statement {
    const statement = this.statements.get(text) ?? this.database.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }

  /** Makes several writes one: all are saved, or none. */
  together<Result>(write: () => Result): Result {
    this.startWriting();
    return transact(this.database, write);
  }

  /** The newest first. */
  parties(): SavedParty[] {
    const columns = 'id, game, opened_at AS openedAt, deleted_at AS deletedAt';
    return this.sql(
      `SELECT ${columns} FROM parties ORDER BY opened_at DESC, rowid DESC`,
    ).all() as SavedParty[];
  }

  addParty({ id, game, openedAt, deletedAt }: SavedParty): void {
    this.write('INSERT INTO parties VALUES (?, ?, ?, ?)', id, game, openedAt, deletedAt);
  }

  /** A deleted party keeps its log, so that the deletion can be undone. */
  setDeletedAt(party: string, deletedAt: number | null): void {
    this.write('UPDATE parties SET deleted_at = ? WHERE id = ?', deletedAt, party);
  }

  logLength(party: string): number {
    const row = this.sql('SELECT max(position) AS last FROM log WHERE party = ?').get(party);
    return ((row as { last: number | null }).last ?? -1) + 1;
  }

  /** `position` is the number of lines that the party's log already has. */
  append(party: string, position: number, lines: readonly LogLine[]): void {
    for (const [offset, { commandId, at, events, version = formatVersion }] of lines.entries()) {
      const json = JSON.stringify(events);
      this.write(
        'INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)',
        party,
        position + offset,
        commandId,
        at,
        json,
        crc32(json),
        version,
      );
    }
  }

  hasCommand(party: string, commandId: string): boolean {
    return (
      this.sql('SELECT 1 FROM log WHERE party = ? AND command_id = ?').get(party, commandId) !== undefined
    );
  }

  /** The lines as they were written, before any upgrade. */
  *log(party: string): Generator<Required<LogLine>> {
    // A page comes as one text, several times quicker than row by row. JSON has no bare tab or line end.
    const page = this.sql(
      `SELECT group_concat(json_array(position, command_id, at, checksum, ${this.versionColumn}) || char(9) || events, char(10)) AS text
       FROM (SELECT * FROM log WHERE party = ? AND position >= ? ORDER BY position LIMIT ${pageLength})`,
    );
    for (let read = 0, isFull = true; isFull; ) {
      const rows = (page.get(party, read) as { text: string | null }).text?.split('\n') ?? [];
      isFull = rows.length === pageLength;
      for (const row of rows) {
        const [about = '', events = ''] = row.split('\t');
        const [position, commandId, at, checksum, version] = about.startsWith('[') ? JSON.parse(about) : [];
        // SQLite's own check sees a broken page, but not a changed digit.
        if (position !== read++ || crc32(events) !== checksum || !(version >= 1)) throw damaged(this.path);
        yield { commandId, at, events: JSON.parse(events), version };
      }
    }
  }

  /** Undefined when the setting was never saved, or no longer fits its schema. */
  setting<Value>(key: string, schema: ZodType<Value>): Value | undefined {
    const row = this.sql(`SELECT value, ${this.versionColumn} AS version FROM settings WHERE key = ?`).get(
      key,
    ) as { value: string; version: number } | undefined;
    try {
      return row && schema.parse(upgrade({ key, value: JSON.parse(row.value) }, row.version).value);
    } catch {
      return undefined;
    }
  }

  saveSetting(key: string, value: unknown): void {
    this.write('INSERT OR REPLACE INTO settings VALUES (?, ?, ?)', key, JSON.stringify(value), formatVersion);
  }

  /** Moves the write-ahead log into the file, so that the one file is whole for whoever copies it. */
  checkpoint(): void {
    try {
      if (this.isWriting) this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // Everything is still in the write-ahead log, which the next start reads.
    }
  }

  close(): void {
    // libsql does not do this on closing.
    this.checkpoint();
    this.database.close();
  }
}
