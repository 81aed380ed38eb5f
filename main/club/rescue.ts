import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type RescueRequest, rescueRequestSchema } from '../../rules/club/schemas.ts';
import type { RescueView } from '../../rules/club/views.ts';
import type { Answer } from '../../rules/wire.ts';
import { Changes, type Service } from '../service.ts';
import type { Store } from '../store/store.ts';
import type { Backups } from './backups.ts';
import type { Book } from './book-file.ts';
import type { ClubBook } from './club-book.ts';

/** Moves a damaged file, byte for byte and with its write-ahead log, into a folder beside it. */
function setAside(file: string): void {
  const folder = join(dirname(file), `damaged-${Date.now()}`);
  mkdirSync(folder);
  for (const part of ['-wal', '-shm', '-journal', ''].map((suffix) => file + suffix).filter(existsSync)) {
    renameSync(part, join(folder, basename(part)));
  }
}

/** Offers the newest good backup while the host runs from memory, its own file being damaged. */
export class RescueService implements Service<'rescue'> {
  readonly requestSchema = rescueRequestSchema;
  readonly changes = new Changes();
  private offer: RescueView = null;
  private backup: Book | undefined;

  constructor(
    private readonly store: Store,
    private readonly book: ClubBook,
  ) {}

  async begin(file: string, backups: Backups): Promise<void> {
    const found = await backups.newestGood();
    this.backup = found?.book;
    this.offer = { file, backup: found ? { at: found.at, parties: found.book.parties.length } : null };
  }

  view(): RescueView {
    return this.offer;
  }

  handle({ fromBackup }: RescueRequest): Answer {
    if (!this.offer) return {};
    setAside(this.offer.file);
    this.store.moveTo(this.offer.file);
    if (fromBackup && this.backup) this.book.take(this.backup);
    this.offer = null;
    this.backup = undefined;
    this.changes.tell();
    return {};
  }
}
