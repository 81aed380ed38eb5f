import { join } from 'node:path';
import type { Platform } from '#host/plumbing/platform.ts';
import type { Language } from '#rules/core/language.ts';
import { inWorker } from '../background/in-worker.ts';
import { jobs } from '../background/jobs.ts';
import { systemRegion } from '../system/language.ts';
import { folderAt } from './folder.ts';
import { FolderLock } from './folder-lock.ts';
import { gzip } from './gzip.ts';
import { explained } from './inspection.ts';
import { backupsFolderName, inMemory, StoreFile, storeFileName } from './store-file.ts';
import { NoteInFileName } from './unsaved-note.ts';

/** A list this short is read at each key press, in less time than a thread takes to start. */
const longestTyped = 16_000;

export interface DataFolder extends Platform {
  readonly database: StoreFile;
  close(): void;
}

/** Takes the folder for this process. If its file `isDamaged`, that is left alone. */
export function openDataFolder(
  folder: string,
  language: Language,
  isDamaged = false,
  region = systemRegion(),
): DataFolder {
  const path = join(folder, storeFileName);
  const lock = new FolderLock(folder);
  try {
    const database = new StoreFile(isDamaged ? inMemory : path, () => lock.hold());
    return {
      language,
      region,
      database,
      damaged: isDamaged ? { path, replace: () => database.replace(path) } : undefined,
      backups: folderAt(join(folder, backupsFolderName)),
      gzip,
      unsaved: new NoteInFileName(folder),
      async readGuests(...list) {
        const [bytes, isFile] = list;
        if (isFile) return inWorker('readGuests', ...list, await inWorker('encodingOf', bytes));
        return bytes.length > longestTyped ? inWorker('readGuests', ...list) : jobs.readGuests(...list);
      },
      close() {
        database.close();
        lock.release();
      },
    };
  } catch (error) {
    lock.release();
    throw explained(error, path);
  }
}
