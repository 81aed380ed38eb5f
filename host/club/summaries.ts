import type { ReadParty } from '#rules/club/views.ts';
import type { GameName } from '#rules/core/game.ts';
import type { OpenParty } from '../party/open-party.ts';
import type { Referee } from '../party/referee.ts';
import { Changes } from '../plumbing/service.ts';
import { isSliceOver, yieldToEventLoop } from '../plumbing/slices.ts';
import type { PartyWithLength, Store } from '../store/store.ts';
import { damaged, type Reading, readingOf, readParty } from './reading.ts';
import { needlessCopies } from './same-party.ts';
import type { Tasks } from './tasks.ts';

const unread: Reading = { summary: null, lack: 'unread' };
/** This many lines are read in a few milliseconds, so they needn't wait until after the start. */
const linesAtOnce = 2000;
const tellEveryMs = 1000;

/** Another build may sum a party up differently. */
const basisOf = (length: number): string => `${BUILD_ID}/${length}`;

/** The saved parties with their summaries, which are kept in the file and can always be worked out again. */
export class Summaries {
  readonly changes = new Changes();
  private readonly known = new Map<string, { readonly length: number; readonly reading: Reading }>();
  private readonly damagedIds = new Set<string>();
  private readonly checked = new Set<string>();
  private reading: Promise<void> | undefined;
  private checking: Promise<void> | undefined;
  private open: OpenParty | null;
  private isClosed = false;
  private quietUntil = 0;
  private hasUntold = false;

  constructor(
    private readonly store: Store,
    referee: Referee,
    private readonly tasks: Tasks,
  ) {
    this.open = referee.party;
    // Its lines were checked as they were read back.
    if (this.open) this.checked.add(this.open.id);
    referee.changes.listen(() => {
      if (referee.party?.id !== this.open?.id) this.keepOpen();
      this.open = referee.party;
    });
  }

  /** The newest first. */
  all(): ReadParty[] {
    return this.store.withLengths().map((saved) => ({
      id: saved.id,
      game: saved.game as GameName,
      openedAt: saved.openedAt,
      heldAt: saved.openedAt,
      playedAt: saved.playedAt,
      isBegun: false,
      deleted: saved.deletedAt !== null,
      ...this.knownOf(saved),
    }));
  }

  kept(): ReadParty[] {
    return this.all().filter(({ deleted }) => !deleted);
  }

  isDamaged(id: string): boolean {
    return this.damagedIds.has(id);
  }

  /** Those that are damaged, and that the host has not deleted. */
  damagedKept(): string[] {
    if (this.damagedIds.size === 0) return [];
    return this.store
      .parties()
      .flatMap(({ id, deletedAt }) => (deletedAt === null && this.isDamaged(id) ? id : []));
  }

  /** Reads the short parties through, which is all of most books. */
  async begin(): Promise<void> {
    let lines = 0;
    for (const saved of this.store.withLengths()) {
      if (saved.length > linesAtOnce) continue;
      lines += saved.length;
      if (lines > linesAtOnce) return;
      await (this.knownOf(saved) === unread ? this.read(saved) : this.check(saved.id));
    }
  }

  /** Resolves once every party has its summary, or is known to have none. */
  readAll(): Promise<void> {
    this.reading ??= this.each('reading', (saved) =>
      this.knownOf(saved) === unread ? this.read(saved) : undefined,
    )
      .then(() => {
        if (this.hasUntold && !this.isClosed) this.changes.tell();
        this.hasUntold = false;
        return this.dropCopies();
      })
      .finally(() => {
        this.reading = undefined;
      });
    return this.reading;
  }

  /** Resolves once every line has been found to match its checksum, or its party marked. A summary vouches for none. */
  checkAll(): Promise<void> {
    this.checking ??= this.readAll().then(() => this.each('checking', ({ id }) => this.check(id)));
    return this.checking;
  }

  /** Returns whether the party's lines are whole. */
  async check(id: string, afresh = false): Promise<boolean> {
    if (this.isDamaged(id) || (this.checked.has(id) && !afresh)) return !this.isDamaged(id);
    try {
      for (const _ of this.store.rows(id)) if (isSliceOver()) await yieldToEventLoop();
      this.checked.add(id);
    } catch {
      this.remember(id, 0, damaged);
    }
    return !this.isDamaged(id);
  }

  remember(id: string, length: number, reading: Reading, isNews = true): void {
    if (this.isClosed) return;
    if (reading === damaged) this.damagedIds.add(id);
    else {
      this.known.set(id, { length, reading });
      try {
        this.store.saveSummary(id, basisOf(length), reading);
      } catch {
        // It is worked out again at the next start.
      }
    }
    if (isNews) this.changes.tell();
  }

  close(): void {
    this.keepOpen();
    this.isClosed = true;
  }

  private async each(
    kind: 'reading' | 'checking',
    work: (saved: PartyWithLength) => Promise<unknown> | undefined,
  ): Promise<void> {
    await this.tasks.run(kind, async (progress) => {
      const parties = this.store.withLengths();
      for (const [index, saved] of parties.entries()) {
        if (isSliceOver()) await yieldToEventLoop();
        if (this.isClosed) return;
        await work(saved);
        progress((index + 1) / parties.length);
      }
    });
  }

  private async dropCopies(): Promise<void> {
    try {
      for (const id of await needlessCopies(this.store, this.open?.id)) {
        if (this.isClosed || id === this.open?.id) continue;
        // It is then listed nowhere, and the next sweep clears it away.
        this.store.setArriving(id, true);
        this.changes.tell();
      }
    } catch {
      // One of them is damaged, or the disk takes no writes. The next reading tries again.
    }
  }

  private keepOpen(): void {
    const { open } = this;
    if (!open || open.demo || this.known.get(open.id)?.length === open.length) return;
    this.remember(open.id, open.length, readingOf(open));
  }

  private knownOf({ id, length }: PartyWithLength): Reading {
    const { open } = this;
    if (this.isDamaged(id)) return damaged;
    if (open?.id === id) return readingOf(open);
    const known = this.known.get(id);
    if (known && known.length >= length) return known.reading;
    const saved = this.savedReading(id, length);
    if (saved) this.known.set(id, { length, reading: saved });
    return saved ?? unread;
  }

  private savedReading(id: string, length: number): Reading | undefined {
    try {
      return this.store.summary(id, basisOf(length)) as Reading | undefined;
    } catch {
      return undefined;
    }
  }

  private async read({ id, game, length }: PartyWithLength): Promise<void> {
    const reading = await readParty({ id, game }, () => this.store.log(id));
    this.checked.add(id);
    // It may have been opened and played on meanwhile.
    if (reading === damaged || (!this.isClosed && this.store.logLength(id) === length))
      this.remember(id, length, reading, this.isTimeToTell());
  }

  /** Every screen's view of the book is made again at each telling. */
  private isTimeToTell(): boolean {
    this.hasUntold = performance.now() < this.quietUntil;
    if (!this.hasUntold) this.quietUntil = performance.now() + tellEveryMs;
    return !this.hasUntold;
  }
}
