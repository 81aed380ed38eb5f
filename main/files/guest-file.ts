import { open, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { orRefusal, Refused } from '#guest-list/refusal.ts';
import { type GuestListReading, maxGuestListBytes } from '#rules/core/guest-list.ts';
import type { Language } from '#rules/core/language.ts';
import { inWorker } from '../background/in-worker.ts';

export type GuestFile = (language: Language) => Promise<GuestListReading>;

/** Its encoding is found on another thread, while the caller loads whatever else it needs. */
export async function openGuestFile(path: string): Promise<GuestFile> {
  const refusing =
    (why: ConstructorParameters<typeof Refused>[1]): GuestFile =>
    async () =>
      orRefusal(new Refused('unreadable', why));
  try {
    if ((await stat(path)).isDirectory()) return refusing((texts) => texts.notAFile(path));
    // One byte over the limit is enough to refuse it, and a pipe has no size to ask for.
    const bytes = await buffer((await open(path)).createReadStream({ end: maxGuestListBytes }));
    const encoding = inWorker('encodingOf', bytes);
    return async (language) =>
      (await import('#guest-list/read.ts')).readGuestList(bytes, language, {}, await encoding);
  } catch (error) {
    const { code = String(error) } = error as NodeJS.ErrnoException;
    return refusing((texts) => (code === 'ENOENT' ? texts.missing(path) : texts.unreadable(path, code)));
  }
}

export async function readGuestFile(path: string, language: Language = 'en'): Promise<GuestListReading> {
  return (await openGuestFile(path))(language);
}
