import { hasMarker, isPerson, plain, startsWithGivenName, tableNamed, wordCount } from './cells.ts';
import { roleOf } from './header.ts';
import { filled, type Row, share } from './sheet.ts';

const titleWords =
  /\b(bunco|bunko|farkle|blisters|bolhas|party|night|club|list|roster|rsvps?|guests|players|attendees|sign ?ups?|exported|generated|festa|noite|clube|lista|convidad[oa]s|confirmad[oa]s|jogador[ae]s|20\d\d|(mon|tues|wednes|thurs|fri|satur|sun)day|sexta|sabado|\d+ ?[ap]m|\d+h)\b/;

function readsAsTitle(text: string): boolean {
  return /:$|^#+ /.test(text) || titleWords.test(plain(text));
}

/** How many rows at the top of a list with no header are its title, empty rows included. */
export function titleLength(rows: readonly Row[]): number {
  const lineOf = (row: Row): string => filled(row).join(', ');
  const lines = rows.slice(0, 60).map(lineOf);
  const written = filled(lines);
  const isBulleted =
    written.length > 2 && share(written.slice(-Math.ceil(written.length / 2)), hasMarker) === 1;
  // "Bunco Guest 1", "Bunco Guest 2": what most lines say is no title.
  const wordsTell = written.length < 3 || share(written, readsAsTitle) < 0.7;
  const gaps = lines.filter((line, at) => line === '' && lines[at - 1] && lines[at + 1]).length;

  let length = 0;
  for (const [at, line] of lines.slice(0, 12).entries()) {
    if (line === '') continue;
    const [first = '', ...others] = filled(rows[at] ?? []);
    if (hasMarker(line) || tableNamed(first) || filled(lines.slice(at + 1)).length === 0) break;
    const isSetApart = lines[at + 1] === '' && gaps === 1;
    const isWorded = wordsTell && readsAsTitle(first) && (isSetApart || !isPerson(first));
    const isHeading = others.length === 0 && ![undefined, 'seat'].includes(roleOf(first));
    const isLongAndApart =
      isSetApart && others.length === 0 && wordCount(line) > 3 && !startsWithGivenName(line);
    if (isBulleted || isWorded || isHeading || isLongAndApart) length = at + 1;
    else if (startsWithGivenName(line) || length === 0) break;
  }
  return length;
}
