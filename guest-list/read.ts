import { strFromU8, strToU8 } from 'fflate';
import { type GuestList, type GuestListReading, maxGuestListBytes } from '#rules/core/guest-list.ts';
import type { Language } from '#rules/core/language.ts';
import type { ListAnswers } from '#rules/core/list-money.ts';
import { isCards } from './cards.ts';
import { decodeText } from './decode.ts';
import { noRemarks } from './entry.ts';
import { listOf, readSheets } from './list.ts';
import { orRefusal, Refused } from './refusal.ts';
import { sheetOfText } from './rows.ts';
import { readCards } from './sheet.ts';

function checkSize(bytes: number): void {
  if (bytes <= maxGuestListBytes) return;
  throw new Refused('too-large', (texts) => texts.tooLarge(maxGuestListBytes / 2 ** 20));
}

/** `bytes` are the file's own, which contact cards need. */
function readText(text: string, language: Language, answers: ListAnswers, bytes?: Uint8Array): GuestList {
  if (!isCards(text)) return readSheets([sheetOfText(text)], language, answers);
  const own = bytes && strFromU8(bytes, true);
  const remarks = noRemarks();
  return listOf(
    readCards(own && isCards(own) ? own : strFromU8(strToU8(text), true), remarks),
    remarks,
    language,
  );
}

/** `language` is the one in which a seat with no name is called someone's guest. */
export function readPastedGuests(
  text: string,
  language: Language = 'en',
  answers: ListAnswers = {},
): GuestListReading {
  try {
    checkSize(text.length);
    return readText(text, language, answers);
  } catch (error) {
    return orRefusal(error);
  }
}

/** Reads a file by what is in it, whatever its name ends in. `encoding` is given where another thread has found it. */
export async function readGuestList(
  bytes: Uint8Array,
  language: Language = 'en',
  answers: ListAnswers = {},
  encoding?: string,
): Promise<GuestListReading> {
  try {
    checkSize(bytes.length);
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
    if (!isZip) {
      const text = decodeText(bytes, encoding ?? (await import('./encoding.ts')).encodingOf(bytes));
      return readText(text, language, answers, bytes);
    }
    const { sheetsOfWorkbook } = await import('./workbook.ts');
    return readSheets(await sheetsOfWorkbook(bytes), language, answers);
  } catch (error) {
    return orRefusal(error);
  }
}

/** A file, or else what was typed, as UTF-8. */
export function readGuests(
  bytes: Uint8Array,
  isFile: boolean,
  language: Language,
  answers: ListAnswers,
  encoding?: string,
): Promise<GuestListReading> | GuestListReading {
  return isFile
    ? readGuestList(bytes, language, answers, encoding)
    : readPastedGuests(new TextDecoder().decode(bytes), language, answers);
}
