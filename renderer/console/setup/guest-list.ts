import { batch, computed, signal } from '@preact/signals';
import { fetchFromHost } from '#renderer/shared/link.ts';
import { language, say } from '#renderer/shared/preferences.ts';
import type { GuestColumn, GuestListReading } from '#rules/core/guest-list.ts';
import { maxGuestListBytes } from '#rules/core/guest-list.ts';
import { translate } from '#rules/core/language.ts';
import type { ListAnswers } from '#rules/core/list-money.ts';
import { noMoney } from '#rules/core/list-money.ts';
import { nameKey, withKeys } from '#rules/core/names.ts';
import type { Plan, Planned, PlannedSeat } from '#rules/party/plan/plan.ts';
import { tonight } from '#rules/party/plan/plan.ts';
import { isFundraiser, noPrizes, withTicketsSold } from '#rules/party/prizes/prize-plan.ts';
import { calendarTexts } from '#texts/calendar/index.ts';
import { commonTexts } from '#texts/common/index.ts';
import { change, choose, plan, setup, shownId, storedSignal } from './editing.ts';

export const sources = ['file', 'text'] as const;
export type Source = (typeof sources)[number];

/** What a plan's list was read from. Only its names are in the plan, never an address or a phone number. */
interface Entry {
  readonly text: string;
  readonly fileName: string;
  /** About the sums in the text. */
  readonly answers?: ListAnswers;
  readonly readings: Readonly<Partial<Record<Source, GuestListReading | undefined>>>;
}

export type Listed = PlannedSeat & { readonly key: string };

const blankEntry: Entry = { text: '', fileName: '', readings: {} };

/** Tonight's, and that of the last other plan to be typed into. */
export const entries = storedSignal<Readonly<Partial<Record<'tonight' | 'ahead', Entry | undefined>>>>(
  'guest-entries',
  {},
);
const slot = computed(() => (shownId.value === tonight ? 'tonight' : 'ahead'));

/** Lists that the host is still reading. */
export const unread = signal(0);

export function columnOf(reading: GuestListReading | undefined): GuestColumn | undefined {
  return reading && 'columns' in reading ? reading.columns[reading.chosen] : undefined;
}

function columnsIn({ readings }: Entry): GuestColumn[] {
  return sources.flatMap((source) => columnOf(readings[source]) ?? []);
}

function seatsIn(entry: Entry): PlannedSeat[] {
  return columnsIn(entry).flatMap(({ guests, notComing = [] }) => [...guests, ...notComing]);
}

function entryFor({ seats, sums }: Plan): Entry {
  if (seats.length + sums.length === 0) return blankEntry;
  const guests = seats.map(({ isAbsent, hasPaid, ...seat }) => seat);
  const label = translate(calendarTexts, (t) => t.plannedList);
  const reading = {
    columns: [{ label, guests, leftOut: [], money: { ...noMoney, sums } }],
    chosen: 0,
    ambiguous: false,
  };
  // Bare names go back where they can be typed over, which would lose a table or a payment.
  return sums.length === 0 && guests.every((seat) => Object.keys(seat).length === 1)
    ? { ...blankEntry, text: guests.map(({ name }) => name).join('\n'), readings: { text: reading } }
    : { ...blankEntry, fileName: say(label), readings: { file: reading } };
}

/** What was typed or chosen here, for as long as the plan's list is still that. */
export const entry = computed((): Entry => {
  const { seats } = plan.value;
  const own = entries.value[slot.value];
  const namesOf = (list: readonly PlannedSeat[]): string => list.map(({ name }) => name).join('\n');
  return own && namesOf(seatsIn(own)) === namesOf(seats) ? own : entryFor(plan.value);
});

export const listed = computed((): Listed[] => withKeys(plan.value.seats));

export function forgetEntry(): void {
  entries.value = { ...entries.peek(), [slot.peek()]: undefined };
}

function setEntry(changes: Partial<Entry>): Entry {
  const changed = { ...entry.peek(), ...changes };
  entries.value = { ...entries.peek(), [slot.peek()]: changed };
  return changed;
}

/** Whoever stays on the list keeps her ticks. One whom it doesn't expect starts unticked. */
export function setReading(source: Source, reading: GuestListReading | undefined): void {
  const hadSums = listed.peek().some(({ paidCents }) => paidCents);
  const before = new Map(listed.peek().map((seat) => [seat.key, seat]));
  batch(() => {
    const changed = setEntry({ readings: { ...entry.peek().readings, [source]: reading } });
    const seats = withKeys(seatsIn(changed)).map(({ key, ...seat }) => {
      const known = before.get(key);
      const isAbsent = known && known.why === seat.why ? known.isAbsent : seat.why && true;
      return { ...seat, isAbsent, hasPaid: known?.hasPaid };
    });
    change({ seats, sums: columnsIn(changed).flatMap(({ money }) => money?.sums ?? []) });
    const usual = setup.peek()?.prizePlan;
    // A cause that only the tickets had called for goes with them.
    const hadTicketsOnly =
      usual &&
      isFundraiser(usual) &&
      !usual.cause.name &&
      !usual.cause.amount &&
      hadSums &&
      seats.every(({ paidCents }) => !paidCents);
    const prizePlan = hadTicketsOnly
      ? { ...usual, cause: noPrizes.cause }
      : usual && withTicketsSold(usual, columnOf(reading)?.guests ?? []);
    if (prizePlan !== usual) choose({ prizePlan });
  });
}

export function changeListed(changed: (seat: Listed) => Partial<PlannedSeat> | false): void {
  change({ seats: listed.peek().map(({ key, ...seat }) => ({ ...seat, ...changed({ key, ...seat }) })) });
}

async function read(source: Source, body: Blob | string, answers: ListAnswers): Promise<GuestListReading> {
  unread.value++;
  try {
    return await (
      await fetchFromHost(
        `/guest-list/${source}?${new URLSearchParams({ language: language.value, answers: JSON.stringify(answers) })}`,
        body,
      )
    ).json();
  } catch {
    return { refusal: { reason: 'unreadable', message: translate(commonTexts, (t) => t.notSent) } };
  } finally {
    unread.value--;
  }
}

export async function typeNames(
  text: string,
  answers: ListAnswers = { ...entry.peek().answers, uses: plan.peek().itemUses },
): Promise<void> {
  setEntry({ text, answers });
  if (answers.uses && answers.uses !== plan.peek().itemUses) change({ itemUses: answers.uses });
  const reading = text.trim() ? await read('text', text, answers) : undefined;
  if (entry.peek().text === text) setReading('text', reading);
}

export function readFile(file: File, answers: ListAnswers): Promise<GuestListReading> {
  // One byte over the limit is enough for the host to refuse it.
  return read('file', file.slice(0, maxGuestListBytes + 1), answers);
}

export function takeFile(fileName: string, reading: GuestListReading, { uses = {} }: ListAnswers): void {
  setEntry({ fileName });
  setReading('file', reading);
  change({ itemUses: uses });
}

/** Lists a guest, or ticks the one of that name, and gives her name as it is listed. */
export function expectGuest(name: string): string {
  const isHer = (other: Planned): boolean => nameKey(other.name) === nameKey(name);
  const { seats, regulars, subs } = plan.peek();
  const [seat, member] = [listed.peek().find(isHer), [...regulars, ...subs].find(isHer)];
  if (seat) changeListed(({ key }) => key === seat.key && { isAbsent: false });
  else if (!member) change({ seats: [...seats, { name }] });
  return (seat ?? member)?.name ?? name;
}
