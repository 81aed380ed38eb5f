import { roleOf } from './header.ts';
import { type Field, fieldOf, personOf } from './headings.ts';
import { productsIn } from './products.ts';
import { Sums } from './sums.ts';
import { cellsOf, type Row, share } from './worksheet.ts';

/** For a heading that says nothing. */
function fieldByContent(heading: string, cells: readonly string[]): Field | undefined {
  if (/^(ticket|ingresso)$/i.test(heading)) return 'ticket';
  if (roleOf(heading) === 'name' && share(cells, (cell) => /^#\d+$/.test(cell)) === 1) return 'order';
  if (share(cells, (cell) => /^\S+@\S+$/.test(cell)) === 1) return 'email';
  if (personOf(heading) || roleOf(heading)) return undefined;
  if (share(cells, (cell) => productsIn(cell).length > 0) > 0.8) return 'ticket';
  return share(cells, (cell) => /^R?\p{Sc} ?[\d.,]+$/u.test(cell)) > 0.8 ? 'sum' : undefined;
}

/** A table's columns, found by what their headings mean. */
export class Columns {
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly fields: (Field | undefined)[];

  readonly sums: Sums;

  constructor(header: Row, rows: readonly Row[], hasDecimals?: boolean) {
    this.header = header;
    this.rows = rows;
    this.fields = header.map((cell, column) => {
      const field = fieldOf(cell);
      const cells = cellsOf(rows, column);
      if (!field) return fieldByContent(cell, cells.slice(0, 50));
      // "Attending" may head a count or an answer, and "Tickets" a count or a kind.
      if (field === 'seats' && !cells.some((each) => /^\d|^(one|two|uma?|dois|duas)\b/i.test(each))) {
        if (/^attending\W*$/i.test(cell)) return 'answer';
        if (/^(ticket|ingresso)s?$/i.test(cell)) return 'ticket';
      }
      // A lone "Ticket" or "Seat" is followed by its number.
      if (/^(ticket|ingresso|seat|spot|party)$/i.test(cell))
        return /^(t|i)/i.test(cell) ? 'ticket' : undefined;
      return cells.length > 0 ? field : undefined;
    });
    this.sums = new Sums(header, rows, this.fields, hasDecimals);
  }

  all(field: Field): number[] {
    return this.has(field) ? [...this.fields.keys()].filter((column) => this.fields[column] === field) : [];
  }

  has(field: Field): boolean {
    return this.fields.includes(field);
  }

  cell(row: Row, field: Field): string {
    const column = this.fields.indexOf(field);
    return column < 0 ? '' : (row[column] ?? '');
  }
}
