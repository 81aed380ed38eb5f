import { parseArgs } from 'node:util';
import type { GuestList } from '../../rules/guest-list.ts';
import type { Language } from '../../rules/language.ts';
import { guestListTexts } from '../../texts/guest-list/index.ts';
import { readGuestFile } from '../guest-list/read.ts';
import { systemLanguage } from '../launch/system-language.ts';

function parse(args: string[]): { path?: string; column?: string; help?: boolean } {
  try {
    const options = { column: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return positionals.length === 1 ? { path: positionals[0], ...values } : values;
  } catch {
    return {};
  }
}

function describeColumns({ columns }: GuestList, language: Language): string {
  const lines = columns.map(({ label, guests }, at) => {
    const names = guests.slice(0, 3).map((guest) => guest.name);
    return `  ${at + 1}  ${label[language]} (${guests.length}): ${names.join('; ')}`;
  });
  return lines.join('\n');
}

/** `head-table guests FILE`: the names as a JSON array; anything else to say goes to standard error. */
export async function run(args: string[]): Promise<number> {
  const language = systemLanguage();
  const texts = guestListTexts[language];
  const { path, column, help } = parse(args);
  if (help || path === undefined) {
    (help ? console.log : console.error)(texts.usage);
    return help ? 0 : 2;
  }
  const list = await readGuestFile(path);
  if ('refusal' in list) {
    console.error(list.refusal.message[language]);
    return 1;
  }
  const chosen = list.columns[column === undefined ? list.chosen : Number(column) - 1];
  if (!chosen) {
    console.error(`${texts.noSuchColumn(column ?? '')}\n${describeColumns(list, language)}`);
    return 2;
  }
  if (list.ambiguous && column === undefined) {
    console.error(`${texts.severalReadings}\n${describeColumns(list, language)}`);
  }
  if (chosen.leftOut.length > 0) console.error(texts.leftOut(chosen.leftOut.slice(0, 10).join('; ')));
  const json = `${JSON.stringify(chosen.guests.map((guest) => guest.name))}\n`;
  // Waits for the write: a pipe takes 64 kB at a time, and the caller may exit at once.
  await new Promise((written) => process.stdout.write(json, written));
  return 0;
}
