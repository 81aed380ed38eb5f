import type { SaveTrouble, Unsaved } from '#rules/club/upkeep.ts';
import type { GuestListReading } from '#rules/core/guest-list.ts';
import type { Language } from '#rules/core/language.ts';
import type { ListAnswers } from '#rules/core/list-money.ts';

// What the host is handed by the program that it runs in.

/** libsql aborts the process when given a boolean or a Buffer, so neither is a value. */
export type SqlValue = string | number | null;

/** One SQLite file. A write is on the disk when it returns. */
export interface DatabaseFile {
  /** Where it is, in the words of a message. */
  readonly path: string;
  /** The format of its tables, which is today's from the first write. */
  readonly version: number;
  /** Throws for as long as it can't be written to. */
  startWriting(): void;
  write(text: string, ...values: SqlValue[]): void;
  /** These two give a column of bytes as text. */
  row(text: string, ...values: SqlValue[]): unknown;
  all(text: string): unknown[];
  /** Makes several writes one: all are saved, or none. */
  together<Result>(write: () => Result): Result;
  /** The CRC-32 of a text's UTF-8, which is saved beside it. Every line that is read is checked, so it is the platform's quickest. */
  checksumOf(text: string): number;
  /** Makes the one file whole for whoever copies it. */
  checkpoint(): void;
  /** Throws unless so many more bytes would still leave a party room to be saved. */
  needRoom(bytes: number): void;
  /** Gives the disk back what deleted rows took, as far as that is quick. */
  shrink(): void;
  /** Reads any pages that the start left unread. */
  isWhole(): Promise<boolean>;
  troubleOf(error: unknown): SaveTrouble;
  /** The error that says why it could not be read. */
  whyUnreadable(error: unknown): Error;
}

export interface Folder {
  list(): Promise<string[]>;
  read(name: string): AsyncIterable<Uint8Array>;
  /** The file appears whole or not at all. */
  write(name: string, contents: AsyncIterable<Uint8Array>): Promise<void>;
  remove(name: string): Promise<void>;
  troubleOf(error: unknown): SaveTrouble;
}

export interface Gzip {
  pack(text: AsyncIterable<string>): AsyncIterable<Uint8Array>;
  /** With each piece, how many packed bytes have been used so far. It throws at a fault. */
  unpack(bytes: AsyncIterable<Uint8Array>): AsyncIterable<{ readonly text: string; readonly used: number }>;
}

/** Tells the next start how many moves were waiting when this one stopped, though the database took no more. */
export interface UnsavedNote {
  keep(count: number): void;
  /** What earlier runs left, until it is forgotten. */
  earlier(): Unsaved | null;
  forgetEarlier(): void;
}

/** A saved file that is damaged. The host runs from memory until the user has said what to do. */
export interface DamagedFile {
  readonly path: string;
  /** Puts it aside, and goes on in a new file in its place. Asked twice, it does so once. */
  replace(): void;
}

export interface Platform {
  readonly language: Language;
  /** The system's country, as `US`; empty if it doesn't say. */
  readonly region: string;
  readonly database: DatabaseFile;
  readonly damaged?: DamagedFile | undefined;
  readonly backups: Folder;
  readonly gzip: Gzip;
  readonly unsaved: UnsavedNote;
  /** It can't be cut into slices, so a long list belongs on another thread. */
  readGuests(
    bytes: Uint8Array,
    isFile: boolean,
    language: Language,
    answers: ListAnswers,
  ): Promise<GuestListReading>;
}
