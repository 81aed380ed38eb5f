import { open, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { type GuestListReading, maxGuestListBytes } from '../../rules/guest-list.ts';
import { chooseColumn } from './choice.ts';
import { decodeText } from './decode.ts';
import { orRefusal, Refused } from './refusal.ts';
import { sheetOfText } from './rows.ts';

function checkSize(bytes: number): void {
  if (bytes <= maxGuestListBytes) return;
  throw new Refused('too-large', (texts) => texts.tooLarge(maxGuestListBytes / 2 ** 20));
}

export function readPastedGuests(text: string): GuestListReading {
  try {
    checkSize(text.length);
    return chooseColumn([sheetOfText(text)]);
  } catch (error) {
    return orRefusal(error);
  }
}

/** Reads a file by what is in it, whatever its name ends in. */
export async function readGuestList(bytes: Uint8Array): Promise<GuestListReading> {
  try {
    checkSize(bytes.length);
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
    if (!isZip) return readPastedGuests(decodeText(bytes));
    const { sheetsOfWorkbook } = await import('./workbook.ts');
    return chooseColumn(await sheetsOfWorkbook(bytes));
  } catch (error) {
    return orRefusal(error);
  }
}

export async function readGuestFile(path: string): Promise<GuestListReading> {
  let bytes: Uint8Array;
  try {
    if ((await stat(path)).isDirectory())
      return orRefusal(new Refused('unreadable', (texts) => texts.notAFile(path)));
    // One byte over the limit is enough to refuse it, and a pipe has no size to ask for.
    bytes = await buffer((await open(path)).createReadStream({ end: maxGuestListBytes }));
  } catch (error) {
    const { code = String(error) } = error as NodeJS.ErrnoException;
    return orRefusal(
      new Refused('unreadable', (texts) =>
        code === 'ENOENT' ? texts.missing(path) : texts.unreadable(path, code),
      ),
    );
  }
  return readGuestList(bytes);
}
