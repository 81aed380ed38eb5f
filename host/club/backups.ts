import type { SaveTrouble } from '#rules/club/upkeep.ts';
import { bookFileExtension } from '#rules/club/views.ts';
import { dayOf } from '#rules/core/days.ts';
import type { PictureId } from '#rules/core/pictures.ts';
import { isFinished } from '#rules/party/facts.ts';
import type { Referee } from '../party/referee.ts';
import type { Folder } from '../plumbing/platform.ts';
import { causeOf } from '../plumbing/problems.ts';
import { Changes } from '../plumbing/service.ts';
import type { Store } from '../store/store.ts';
import { DamagedParty } from './book-file.ts';
import type { ClubBook } from './club-book.ts';
import { picturesInUse } from './picture-upkeep.ts';
import { type Book, BookRefused } from './read-book.ts';

const backupsKept = 5;
/** Besides those, the last of each of this many earlier days. */
const daysKept = 5;
const lullMs = 3000;
const apartDuringPlayMs = 5 * 60_000;
const afterFailureMs = 30_000;

export interface Backup {
  readonly name: string;
  readonly at: number;
  readonly edition: string;
  /** Says which is newer, since the clock may have been wrong. */
  readonly serial: number;
}

/** Copies of the whole book, in the file format that moves it between laptops. */
export class Backups {
  readonly changes = new Changes();
  /** Why the last one was not made. */
  failure: string | null = null;
  trouble: SaveTrouble | null = null;
  private isClosed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private making = Promise.resolve();
  private madeAt = 0;

  constructor(
    private readonly folder: Folder,
    private readonly store: Store,
    private readonly book: ClubBook,
    private readonly referee: Referee,
  ) {
    referee.changes.listen(() => this.waitFor(lullMs));
    book.changes.listen(() => this.waitFor(lullMs));
    this.waitFor(lullMs);
  }

  /** The newest that unpacks whole, and the number of its parties. */
  async newestGood(): Promise<(Backup & { readonly parties: number }) | undefined> {
    for (const backup of await this.files()) {
      const parties = await this.reading(backup, async (book) => {
        for await (const _ of book.logs);
        for await (const _ of book.pictures(new Set()));
        return book.parties.length;
      });
      if (parties !== undefined) return { ...backup, parties };
    }
    return undefined;
  }

  /** Takes in that backup, or failing that an older one, and from still older ones what it lacked. */
  async restore({ name }: Backup): Promise<boolean> {
    const files = await this.files();
    for (const backup of files.slice(
      Math.max(
        0,
        files.findIndex((each) => each.name === name),
      ),
    )) {
      const missing = await this.reading(
        backup,
        async (book) => (await this.book.take(book)) && book.missing,
      );
      if (!missing) continue;
      await this.bringBack(missing);
      await this.bringBackPictures((await picturesInUse(this.store)).ids);
      return true;
    }
    return false;
  }

  /** Takes each of those parties from the newest backup that has it, and returns the ids of those that one had. */
  async bringBack(ids: readonly string[]): Promise<string[]> {
    const found: string[] = [];
    for (const backup of ids.length > 0 ? await this.files() : []) {
      const taken = await this.reading(backup, async (book) => {
        const wanted = book.parties
          .map(({ id }) => id)
          .filter((id) => ids.includes(id) && !found.includes(id));
        if (wanted.length > 0) await this.book.take({ ...book, settings: {} }, wanted);
        return wanted;
      });
      found.push(...(taken ?? []));
    }
    return found;
  }

  /** Takes any of those that is missing or damaged from the newest backup that has it. */
  async bringBackPictures(ids: Iterable<PictureId>): Promise<void> {
    const { pictures } = this.store;
    const lost = new Set<PictureId>();
    for (const id of ids) if (!(await pictures.read(id))) lost.add(id);
    for (const backup of await this.files()) {
      if (lost.size === 0) return;
      await this.reading(backup, async (book) => {
        for await (const _ of book.logs);
        for await (const picture of book.pictures(lost)) await pictures.keep(picture);
      });
    }
  }

  async close(): Promise<void> {
    await this.make();
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  make(): Promise<void> {
    this.making = this.making
      .then(() => this.write())
      .then(
        () => this.setFailure(null),
        (error) => {
          console.error(`No backup was made: ${causeOf(error)}`);
          this.setFailure(causeOf(error), this.folder.troubleOf(error));
          this.waitFor(afterFailureMs);
        },
      );
    return this.making;
  }

  /** Undefined where the file is no longer a book, as far as `read` goes into it. */
  private async reading<Result>(
    { name }: Backup,
    read: (book: Book) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    let book: Book | undefined;
    try {
      book = await this.book.open(this.folder.read(name));
      return await read(book);
    } catch (error) {
      if (error instanceof BookRefused) return undefined;
      throw error;
    } finally {
      book?.close();
    }
  }

  private setFailure(failure: string | null, trouble: SaveTrouble | null = null): void {
    this.failure = failure;
    this.trouble = trouble;
    this.changes.tell();
  }

  private waitFor(ms: number): void {
    clearTimeout(this.timer);
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      const { party } = this.referee;
      const isInPlay = party !== null && !isFinished(party);
      const tooSoonMs = isInPlay ? this.madeAt + apartDuringPlayMs - Date.now() : 0;
      if (tooSoonMs > 0) this.waitFor(tooSoonMs);
      else void this.make();
    }, ms);
  }

  /** The newest first. */
  private async files(): Promise<Backup[]> {
    const names = await this.folder.list();
    return names
      .flatMap((name) => {
        const [, at, edition, serial] = /^backup-(\d+)-(\w+)(?:-(\d+))?\.headtable$/.exec(name) ?? [];
        return edition
          ? [
              {
                name,
                at: Number(at),
                edition,
                serial: serial ? Number(serial) : -Number(Number(at) > Date.now()),
              },
            ]
          : [];
      })
      .sort((one, other) => other.serial - one.serial || other.at - one.at);
  }

  private async write(): Promise<void> {
    const before = await this.files();
    const editionNow = (): string =>
      this.book.edition && this.store.file.checksumOf(this.book.edition).toString(16);
    if (['', before[0]?.edition].includes(editionNow())) return;
    // A party that doesn't play through would make the whole backup unreadable.
    await this.book.summaries.readAll();
    this.store.file.checkpoint();

    const [at, edition] = [Date.now(), editionNow()];
    try {
      await this.book.write('backing-up', (file) =>
        this.folder.write(
          `backup-${at}-${edition}-${Math.max(0, before[0]?.serial ?? 0) + 1}${bookFileExtension}`,
          file,
        ),
      );
    } catch (error) {
      if (!(error instanceof DamagedParty) || (await this.book.summaries.check(error.id, true))) throw error;
      await this.book.summaries.checkAll();
      return this.write();
    }
    this.madeAt = at;
    await this.thinOut(before);
  }

  /** Beyond the newest few and the earlier days', it keeps the last backup that has each damaged party whole. */
  private async thinOut(earlier: readonly Backup[]): Promise<void> {
    const lacking = new Set(this.book.summaries.damagedKept());
    const days = new Set([dayOf(this.madeAt)]);
    for (const [index, backup] of earlier.entries()) {
      const isLastOfDay = !days.has(dayOf(backup.at)) && days.add(dayOf(backup.at)).size <= daysKept + 1;
      const held = lacking.size > 0 ? await this.reading(backup, ({ parties }) => parties) : [];
      const isLastWithOne = (held ?? []).filter(({ id }) => lacking.delete(id)).length > 0;
      if (index >= backupsKept - 1 && !isLastWithOne && !isLastOfDay) await this.folder.remove(backup.name);
    }
  }
}
