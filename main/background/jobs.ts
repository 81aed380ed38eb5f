import type { GuestListReading } from '#rules/core/guest-list.ts';
import type { Language } from '#rules/core/language.ts';
import type { ListAnswers } from '#rules/core/list-money.ts';

/** Work that can't be cut into slices. */
export const jobs = {
  async readGuests(
    bytes: Uint8Array,
    isFile: boolean,
    language: Language,
    answers: ListAnswers,
    encoding?: string,
  ): Promise<GuestListReading> {
    return (await import('#guest-list/read.ts')).readGuests(bytes, isFile, language, answers, encoding);
  },
  /** On a thread of its own, whose end gives back the detector's memory. */
  async encodingOf(bytes: Uint8Array): Promise<string> {
    return (await import('#guest-list/encoding.ts')).encodingOf(bytes);
  },
  async isFileWhole(path: string): Promise<boolean> {
    return (await import('../system/sqlite.ts')).passesQuickCheck(path);
  },
};

export type Jobs = typeof jobs;

export function runJob<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
): ReturnType<Jobs[Name]> {
  return (jobs[name] as (...given: unknown[]) => unknown)(...args) as ReturnType<Jobs[Name]>;
}
