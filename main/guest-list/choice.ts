import type { GuestColumn, GuestList } from '../../rules/guest-list.ts';
import { maxGuests, maxNameLength } from '../../rules/guests.ts';
import { plain, startsWithGivenName } from './cells.ts';
import { joinLabels } from './column.ts';
import { readHeaded } from './headed.ts';
import { findHeader, roleOf } from './header.ts';
import { Refused, say, tooManyGuests } from './refusal.ts';
import { noteStart, titleLength } from './title.ts';
import { readUnheaded } from './unheaded.ts';
import { filled, type Readings, type Row, share, type Worksheet } from './worksheet.ts';

const maxReadings = 12;

function written(rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.some(Boolean));
}

function linesOf(rows: readonly Row[]): string[] {
  return written(rows).map((row) => filled(row).join(' '));
}

function readSheet({ rows: whole, isProse }: Worksheet): Readings {
  const end = noteStart(whole);
  const [all, notes] = [whole.slice(0, end), linesOf(whole.slice(end))];
  const rows = written(all);
  if (rows.length > 10 * maxGuests) throw tooManyGuests();
  const at = findHeader(rows);
  const header = rows[at];
  if (!header) {
    const length = titleLength(all);
    return readUnheaded(written(all.slice(length)), isProse, [...linesOf(all.slice(0, length)), ...notes]);
  }
  const [below, titles] = [rows.slice(at + 1), [...linesOf(rows.slice(0, at)), ...notes]];
  // A lone "Guests" above rows of several cells is a title: it doesn't say which of them are names.
  const isTitle = filled(header).length === 1 && below.some((row) => filled(row).length > 1);
  const isNames = filled(header).some((cell) => roleOf(cell) === 'name') && !isProse;
  return isTitle && !isNames ? readUnheaded(below, isProse, titles) : readHeaded(header, below, titles);
}

function faultOf({ guests }: GuestColumn): Refused | undefined {
  if (guests.length > maxGuests) return tooManyGuests();
  const at = guests.findIndex(({ name }) => [...name].length > maxNameLength);
  const start = [...(guests[at]?.name ?? '')].slice(0, 20).join('');
  return at < 0
    ? undefined
    : new Refused('name-too-long', (texts) => texts.nameTooLong(at + 1, start, maxNameLength));
}

function likelihood(sheet: Worksheet, { columns: [best], isHeaded }: Readings): number {
  const isNamed = /guest|player|roster|rsvp|member|names|convidad|jogador|nomes/.test(plain(sheet.name));
  const hasPeople = share(best?.guests ?? [], ({ name }) => startsWithGivenName(name)) > 0.2;
  return Number(isNamed) + Number(isHeaded) + 2 * Number(hasPeople);
}

/** Every sensible reading of the sheets, with the likeliest chosen. */
export function chooseColumn(sheets: readonly Worksheet[]): GuestList {
  if (!sheets.some((sheet) => written(sheet.rows).length > 0))
    throw new Refused('empty', (texts) => texts.empty);
  const read = sheets
    .map((sheet) => {
      const readings = readSheet(sheet);
      const columns = readings.columns.filter((column) => column.guests.length > 0);
      return {
        name: sheet.name,
        columns,
        ambiguous: readings.ambiguous,
        weight: likelihood(sheet, readings),
      };
    })
    .filter(({ columns }) => columns.length > 0)
    .sort((one, other) => other.weight - one.weight);
  const [first, second] = read;
  if (!first?.columns[0]) throw new Refused('no-names', (texts) => texts.noNames);
  const fault = faultOf(first.columns[0]);
  if (fault) throw fault;

  const distinct = new Map<string, GuestColumn>();
  // Each sheet's best comes before any sheet's second best.
  const ranked = read.flatMap(({ name, columns }) => columns.map((column, rank) => ({ name, column, rank })));
  for (const { name, column } of ranked.sort((one, other) => one.rank - other.rank)) {
    const key = column.guests.map((guest) => guest.name).join('\n');
    const label = second
      ? joinLabels(
          say(() => name),
          column.label,
          ': ',
        )
      : column.label;
    if (!distinct.has(key) && !faultOf(column)) distinct.set(key, { ...column, label });
  }
  const columns = [...distinct.values()].slice(0, maxReadings);
  const hasRival = first.ambiguous || (second !== undefined && second.weight >= first.weight - 1);
  return { columns, chosen: 0, ambiguous: hasRival && columns.length > 1 };
}
