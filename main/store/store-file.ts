import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { DatabaseFile, SqlValue } from '#host/plumbing/platform.ts';
import { damagedFile, StartError } from '#host/plumbing/problems.ts';
import { migrate, versionOf } from '#host/store/format.ts';
import type { Database } from '#host/store/sql.ts';
import { pragma, transact } from '#host/store/sql.ts';
import { Statements } from '#host/store/statements.ts';
import type { SaveTrouble } from '#rules/club/upkeep.ts';
import { formatVersion } from '#rules/upgrades/upgrade.ts';
import { inWorker } from '../background/in-worker.ts';
import { openDatabase } from '../system/sqlite.ts';
import { explained, inspect, isCheckedAtOnce, setInDoubt } from './inspection.ts';
import { freeBytesIn, fullBelowBytes, isReadOnly, troubleIn } from './save-trouble.ts';

export const storeFileName = 'head-table.sqlite';
export const backupsFolderName = 'backups';
export const inMemory = ':memory:';

const ampleBytes = 32 * 2 ** 20;

function openForWriting(path: string): Database {
  const database = openDatabase(path, 'write');
  // A short wait: the host stands still meanwhile, and it tries again by itself.
  database.exec('PRAGMA busy_timeout = 50');
  // Without fullfsync, macOS leaves a commit in the drive's cache, where a power cut loses it.
  database.exec('PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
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

/** SQLite would go on treating a file as read-only for as long as the process lived, so it is given a copy to read. */
function borrow(path: string): string {
  const copy = join(mkdtempSync(join(tmpdir(), 'head-table-')), basename(path));
  for (const suffix of ['', '-wal', '-journal'].filter((each) => existsSync(path + each))) {
    copyFileSync(path + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
  return copy;
}

/** Until the first write the file is only read, so one that proves damaged is left as it was. */
export class StoreFile implements DatabaseFile {
  /** Every page has been found sound. A large file is opened without that. */
  private isChecked = true;
  version = formatVersion;
  private statements: Statements;
  private isWriting = true;
  private borrowed: string | undefined;

  /** `beforeWriting` throws for as long as the folder may not be written to. */
  constructor(
    public path: string,
    private readonly beforeWriting: () => void = () => {},
  ) {
    if (path === inMemory || !existsSync(path)) {
      this.statements = new Statements(openForWriting(inMemory));
      if (path !== inMemory) this.moveTo(path);
      return;
    }
    this.borrowed = isReadOnly(dirname(path)) ? borrow(path) : undefined;
    this.isChecked = isCheckedAtOnce(path) || this.borrowed !== undefined;
    try {
      this.statements = new Statements(inspect(path, this.isChecked, this.borrowed));
    } catch (error) {
      this.giveBack();
      throw error;
    }
    this.isWriting = false;
    this.version = versionOf(this.database);
  }

  private get database(): Database {
    return this.statements.database;
  }

  startWriting(): void {
    if (this.isWriting) return;
    this.beforeWriting();
    if (this.version < formatVersion) this.keepCopy(`format-${this.version}-${Date.now()}.sqlite`);
    this.switchTo(this.path);
  }

  /** The file as the release before wrote it, which that release can still open. */
  private keepCopy(name: string): void {
    const folder = join(dirname(this.path), backupsFolderName);
    mkdirSync(folder, { recursive: true });
    copyTo(join(folder, name), this.database);
  }

  /** Moves a damaged file, byte for byte and with its write-ahead log, into a folder beside it, and takes its place. */
  replace(path: string): void {
    if (this.path === path) return;
    const folder = join(dirname(path), `damaged-${Date.now()}`);
    mkdirSync(folder);
    for (const part of ['-wal', '-shm', '-journal', ''].map((suffix) => path + suffix).filter(existsSync))
      renameSync(part, join(folder, basename(part)));
    this.moveTo(path);
  }

  /** Carries on in a new file, with all that was held in memory. */
  private moveTo(path: string): void {
    this.beforeWriting();
    copyTo(path, this.database);
    this.switchTo(path);
  }

  private switchTo(path: string): void {
    const database = openForWriting(path);
    this.statements.close();
    this.giveBack();
    this.statements = new Statements(database);
    this.isWriting = true;
    this.version = formatVersion;
    this.path = path;
    setInDoubt(path, false);
  }

  private giveBack(): void {
    // Windows may still hold it, and clears its temporary files itself.
    if (this.borrowed) void rm(dirname(this.borrowed), { recursive: true, force: true }).catch(() => {});
    this.borrowed = undefined;
  }

  write(text: string, ...values: SqlValue[]): void {
    this.startWriting();
    this.statements.run(text, values);
  }

  row(text: string, ...values: SqlValue[]): unknown {
    return this.statements.row(text, values);
  }

  all(text: string): unknown[] {
    return this.statements.all(text);
  }

  together<Result>(write: () => Result): Result {
    this.startWriting();
    return transact(this.database, write);
  }

  /** Moves the write-ahead log into the file, so that the one file is whole for whoever copies it. */
  checksumOf(text: string): number {
    return crc32(text);
  }

  checkpoint(): void {
    try {
      if (this.isWriting) this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // Everything is still in the write-ahead log, which the next start reads.
    }
  }

  needRoom(bytes: number): void {
    // Each byte is written twice, to the write-ahead log and to the file, and has its index.
    const lacks = (more: number): boolean =>
      freeBytesIn(dirname(this.path)) < 3 * bytes + fullBelowBytes + more;
    if (!lacks(ampleBytes)) return;
    this.checkpoint();
    if (lacks(0)) throw new Error('The disk is full');
  }

  shrink(): void {
    const pages = (name: string): number => Number(pragma(this.database, name));
    try {
      const liveBytes = (pages('page_count') - pages('freelist_count')) * pages('page_size');
      this.checkpoint();
      if (liveBytes < ampleBytes && freeBytesIn(dirname(this.path)) > 2 * liveBytes)
        this.database.exec('VACUUM');
    } catch {
      // The file keeps the space, and fills it before it takes more.
    }
    this.checkpoint();
  }

  async isWhole(): Promise<boolean> {
    if (this.isChecked || (await inWorker('isFileWhole', this.path))) return true;
    setInDoubt(this.path, true);
    return false;
  }

  troubleOf(error: unknown): SaveTrouble {
    return troubleIn(dirname(this.path), error);
  }

  whyUnreadable(error: unknown): Error {
    const known = explained(error, this.path);
    return known instanceof StartError ? known : damagedFile(this.path);
  }

  close(): void {
    // libsql does not do this on closing.
    this.checkpoint();
    this.statements.close();
    this.giveBack();
  }
}
