import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { bookFileExtension } from '../../rules/club/views.ts';
import type { Referee } from '../party/referee.ts';
import { causeOf } from '../problems.ts';
import { backupsFolderName, type Store } from '../store/store.ts';
import { type Book, readBook } from './book-file.ts';
import type { ClubBook } from './club-book.ts';

const backupsKept = 5;
/** A backup waits for a lull, so that it never delays a tap. */
const lullMs = 3000;
const apartDuringPlayMs = 5 * 60_000;

interface BackupFile {
  readonly path: string;
  readonly at: number;
  readonly edition: string;
}

/** Copies of the whole book, in the file format that moves it between laptops. */
export class Backups {
  private readonly folder: string;
  private timer: NodeJS.Timeout | undefined;
  private making = Promise.resolve();
  private madeAt = 0;

  constructor(
    dataFolder: string,
    private readonly store: Store,
    private readonly book: ClubBook,
    private readonly referee: Referee,
  ) {
    this.folder = join(dataFolder, backupsFolderName);
    referee.changes.listen(() => this.waitFor(lullMs));
    book.changes.listen(() => this.waitFor(lullMs));
    this.waitFor(lullMs);
  }

  async newestGood(): Promise<{ readonly at: number; readonly book: Book } | undefined> {
    for (const { path, at } of await this.files()) {
      const book = await readBook(await readFile(path).catch(() => Buffer.alloc(0)));
      if (!('problem' in book)) return { at, book };
    }
    return undefined;
  }

  close(): Promise<void> {
    clearTimeout(this.timer);
    return this.make();
  }

  private waitFor(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const { party } = this.referee;
      const isInPlay = party !== null && !party.game.summary(party.state).finished;
      const tooSoonMs = isInPlay ? this.madeAt + apartDuringPlayMs - Date.now() : 0;
      if (tooSoonMs > 0) this.waitFor(tooSoonMs);
      else void this.make();
    }, ms).unref();
  }

  /** The newest first. */
  private async files(): Promise<BackupFile[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names
      .flatMap((name) => {
        const [, at, edition] = /^backup-(\d+)-(\w+)\.headtable$/.exec(name) ?? [];
        return edition ? [{ path: join(this.folder, name), at: Number(at), edition }] : [];
      })
      .sort((one, other) => other.at - one.at);
  }

  private make(): Promise<void> {
    this.making = this.making
      .then(() => this.write())
      .catch((error) => console.error(`No backup was made: ${causeOf(error)}`));
    return this.making;
  }

  private async write(): Promise<void> {
    const before = await this.files();
    const contents = this.book.edition;
    const edition = createHash('sha256').update(contents).digest('hex').slice(0, 8);
    if (!contents || before[0]?.edition === edition) return;
    this.madeAt = Date.now();
    this.store.checkpoint();
    await mkdir(this.folder, { recursive: true });
    const draft = join(this.folder, 'unfinished');
    await pipeline(this.book.writeAll(), createWriteStream(draft, { flush: true }));
    await rename(draft, join(this.folder, `backup-${this.madeAt}-${edition}${bookFileExtension}`));
    for (const { path } of before.slice(backupsKept - 1)) await rm(path);
  }
}
