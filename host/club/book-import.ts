import type { Taken } from '#rules/club/views.ts';
import { type PictureId, picturesIn } from '#rules/core/pictures.ts';
import { recordLength } from '#rules/upgrades/record-length.ts';
import type { Fields } from '#rules/upgrades/step.ts';
import { digestOf } from '../plumbing/digests.ts';
import { yieldToEventLoop } from '../plumbing/slices.ts';
import type { SavedParty, Store } from '../store/store.ts';
import { type Book, type BookParty, BookRefused, readLine } from './read-book.ts';
import { damaged, type Reading, readParty } from './reading.ts';
import { linesInCommon, recordEnd } from './same-party.ts';
import type { Summaries } from './summaries.ts';

export interface Arrival {
  /** Its id on this laptop. */
  readonly id: string;
  readonly outcome: Exclude<keyof Taken, 'newer'>;
  readonly reading: Reading;

  /** The party that goes further than ours, from which line, and how long ours was. Its lines wait for the last commit. */
  readonly further?: { readonly party: BookParty; readonly from: number; readonly ourLength: number };
}

const linesACommit = 250;

/** A second version of a party has an id of this shape, and the time at which the first was opened. */
const isCopy = (id: string): boolean => /^[0-9a-f]{32}$/.test(id);

/** One file's parties on their way in. They are saved in small commits, and nothing shows until `finish`. */
export class BookImport {
  /** The pictures that the parties so far mention. */
  private readonly mentioned = new Set<PictureId>();
  private readonly arrivals: Arrival[] = [];
  private readonly ours: SavedParty[];

  constructor(
    private readonly store: Store,
    private readonly summaries: Summaries,
  ) {
    this.ours = store.parties();
  }

  /** Clears away what a refused file, or one that a crash cut short, had brought. */
  static async sweep(store: Store): Promise<void> {
    for (const id of store.arriving()) while (!store.sweep(id)) await yieldToEventLoop();
  }

  async add(party: BookParty): Promise<void> {
    const { mentioned } = this;
    const reading = await readParty(party, function* () {
      for (const line of party.log) {
        for (const picture of picturesIn(line)) mentioned.add(picture);
        yield readLine(line);
      }
    });
    if (reading === damaged) throw new BookRefused('damaged');
    this.arrivals.push(await this.place(party, reading));
  }

  /** Shows them all at once, with the file's pictures, in the same commit as whatever `also` saves. */
  finish<Result>(book: Book, also: (arrivals: readonly Arrival[]) => Result): Promise<Result> {
    const wanted = new Set([...this.mentioned, ...picturesIn(JSON.stringify(book.settings))]);
    return this.store.pictures.bringIn(book.pictures(wanted), (listPictures) =>
      this.show((arrivals) => {
        listPictures();
        return also(arrivals);
      }),
    );
  }

  private async show<Result>(also: (arrivals: readonly Arrival[]) => Result): Promise<Result> {
    const { store, summaries, arrivals } = this;
    const isStale = ({ id, further }: Arrival): boolean =>
      further !== undefined && store.logLength(id) !== further.ourLength;
    // The room may have played on in a party while the file was read.
    for (let stale = arrivals.find(isStale); stale?.further; stale = arrivals.find(isStale)) {
      arrivals[arrivals.indexOf(stale)] = await this.place(stale.further.party, stale.reading);
    }
    const result = store.file.together(() => {
      for (const { id, further } of arrivals) {
        store.setArriving(id, false);
        if (!further) continue;
        store.truncate(id, further.from);
        store.append(id, further.from, further.party.log.slice(further.from).map(readLine));
      }
      return also(arrivals);
    });
    for (const { id, further, reading } of arrivals)
      if (further) summaries.remember(id, further.party.log.length, reading);
    return result;
  }

  /** How far one of our logs agrees with theirs, and where its record ends. Nothing agrees with a damaged one. */
  private async compare(
    id: string,
    { log }: BookParty,
  ): Promise<{ readonly common: number; readonly record: number; readonly length: number }> {
    const { store } = this;
    try {
      const length = store.logLength(id);
      const common = await linesInCommon(store, id, log);
      return {
        common: this.summaries.isDamaged(id) ? 0 : common,
        record: recordEnd(store, { id, length }).lines,
        length,
      };
    } catch {
      return { common: 0, record: Infinity, length: 0 };
    }
  }

  /** Never changes a line of the record that this laptop has. */
  private async place(party: BookParty, reading: Reading): Promise<Arrival> {
    const { openedAt, log } = party;
    const theirRecord = recordLength(
      log.length,
      (position) => readLine(log[position] ?? '').events as Fields[],
    );
    const same = this.ours.filter(({ id }) => id === party.id);
    const versions = this.ours.filter(
      (our) => our.id !== party.id && our.openedAt === openedAt && (isCopy(our.id) || isCopy(party.id)),
    );
    let partedAt = 0;
    for (const { id } of [...same, ...versions]) {
      const { common, record, length } = await this.compare(id, party);
      if (id === party.id) partedAt = common;
      const goesOn = common === length && common > 0 && common < log.length;
      if (common >= theirRecord && !goesOn) return { id, outcome: 'known', reading };
      if (common < record) continue;
      // Two versions may both go on from what we have, and only one can take its place.
      const isTaken = this.arrivals.some(
        (other) => other.id === id && other.further?.party !== party && other.outcome !== 'known',
      );
      if (!isTaken)
        return { id, outcome: 'extended', reading, further: { party, from: common, ourLength: length } };
    }
    let { id } = party;
    while (this.ours.some((our) => our.id === id))
      id = await digestOf(new TextEncoder().encode(`${id}\n${log[partedAt]}`));
    await this.save({ ...party, id }, reading);
    return {
      id,
      outcome: [...same, ...versions].some(
        (our) => !this.arrivals.some((other) => other.id === our.id && other.outcome === 'added'),
      )
        ? 'forked'
        : 'added',
      reading,
    };
  }

  private async save({ log, ...party }: BookParty, reading: Reading): Promise<void> {
    const { store } = this;
    const saved = { ...party, deletedAt: null };
    store.file.together(() => {
      store.addParty(saved);
      store.setArriving(party.id, true);
    });
    this.ours.push(saved);
    for (let from = 0; from < log.length; from += linesACommit) {
      await yieldToEventLoop();
      const lines = log.slice(from, from + linesACommit);
      store.file.needRoom(lines.reduce((bytes, line) => bytes + line.length, 0));
      store.file.together(() => store.append(party.id, from, lines.map(readLine)));
    }
    // It is listed nowhere yet.
    this.summaries.remember(party.id, log.length, reading, false);
  }
}
