import crc32 from 'crc-32';
import type { DatabaseFile, SqlValue } from '#host/plumbing/platform.ts';
import { damagedFile, hostProblem, StartError } from '#host/plumbing/problems.ts';
import { migrate, versionOf } from '#host/store/format.ts';
import type { Database } from '#host/store/sql.ts';
import { isCorruption, pragma, transact } from '#host/store/sql.ts';
import { Statements } from '#host/store/statements.ts';
import type { SaveTrouble } from '#rules/club/upkeep.ts';
import { formatVersion } from '#rules/upgrades/upgrade.ts';

/** The club's book in the browser's own storage. */
export class BrowserFile implements DatabaseFile {
  readonly path = 'head-table.sqlite';
  readonly version = formatVersion;
  private statements: Statements;

  constructor(database: Database) {
    this.statements = this.ready(database);
  }

  /** Goes on in another, empty one. */
  switchTo(database: Database): void {
    this.statements = this.ready(database);
  }

  private ready(database: Database): Statements {
    // Only an exclusive lock lets SQLite keep a write-ahead log without shared memory.
    database.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (versionOf(database) > formatVersion)
      throw new StartError(hostProblem('newer', (t) => t.fileNewer(this.path)));
    migrate(database);
    return new Statements(database);
  }

  /** It is open for writing from the start. */
  startWriting(): void {}

  write(text: string, ...values: SqlValue[]): void {
    this.statements.run(text, values);
  }

  row(text: string, ...values: SqlValue[]): unknown {
    return this.statements.row(text, values);
  }

  all(text: string): unknown[] {
    return this.statements.all(text);
  }

  together<Result>(write: () => Result): Result {
    return transact(this.statements.database, write);
  }

  checksumOf(text: string): number {
    return crc32.str(text) >>> 0;
  }

  checkpoint(): void {
    try {
      this.statements.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // Everything is still in the write-ahead log.
    }
  }

  /** A browser doesn't say at once what is left. With the log kept short, whatever is swept away is room again. */
  needRoom(): void {
    this.checkpoint();
  }

  shrink(): void {
    this.checkpoint();
  }

  async isWhole(): Promise<boolean> {
    return pragma(this.statements.database, 'quick_check') === 'ok';
  }

  troubleOf(error: unknown): SaveTrouble {
    return troubleInBrowser(error);
  }

  whyUnreadable(): Error {
    return damagedFile(this.path);
  }
}

/** SQLite calls a quota that is used up an I/O error, and a browser's storage fails in hardly any other way. */
export function troubleInBrowser(error: unknown): SaveTrouble {
  if (isCorruption(error)) return 'damaged';
  return /FULL|IOERR|quota/i.test(String(error)) ? 'browser-full' : 'failing';
}
