import type { ZodType } from 'zod';
import type { Fields } from '#rules/upgrades/step.ts';
import type { SavedSetting } from '#rules/upgrades/upgrade.ts';
import { formatVersion, upgradeSettings } from '#rules/upgrades/upgrade.ts';
import type { DatabaseFile } from '../plumbing/platform.ts';
import { damagedFile } from '../plumbing/problems.ts';
import { Pictures } from './pictures.ts';
import { asText } from './sql.ts';

export interface SavedParty {
  readonly id: string;
  readonly game: string;
  readonly openedAt: number;
  readonly deletedAt: number | null;
}

/** The events of one command. Only a screen's command has an id, since only screens send again. */
export interface LogLine {
  readonly commandId: string | null;
  readonly at: number;
  readonly events: readonly object[];
  /** The format that wrote it, which it keeps for good. A new line is of this one. */
  readonly version?: number;
}

/** Lines read at a time, so that a long night is never in memory twice. */
const pageLength = 1000;

/** A line as the file has it, with its events still as text. */
export interface Row extends Omit<Required<LogLine>, 'events'> {
  readonly events: string;
}

export interface PartyWithLength extends SavedParty {
  /** The lines in its log, and the time of the last. */
  readonly length: number;
  readonly playedAt: number;
}

/** The parties' logs and the host's settings. */
export class Store {
  readonly pictures: Pictures;
  /** Those that an earlier format wrote, in today's shapes. */
  private upgradedSettings: Fields | undefined;
  private readonly checkedSettings = new Map<string, { readonly text: string; readonly value: unknown }>();

  constructor(readonly file: DatabaseFile) {
    this.pictures = new Pictures(file);
  }

  /** A file is read before it is migrated, and format 1 does not say which format wrote a row. */
  private get versionColumn(): string {
    return this.file.version > 1 ? 'version + 0' : '1';
  }

  /** The newest first. */
  parties(): SavedParty[] {
    return this.listed('') as SavedParty[];
  }

  withLengths(): PartyWithLength[] {
    const last = (column: string): string =>
      `coalesce((SELECT ${column} FROM log WHERE party = id ORDER BY position DESC LIMIT 1), 0)`;
    const [length, playedAt] = [last('position + 1'), last('at + 0')];
    const ends = `${length} AS length, ${playedAt} AS playedAt`;
    try {
      return this.listed(`, 'length', ${length}, 'playedAt', ${playedAt}`) as PartyWithLength[];
    } catch {
      // One damaged page must cost only the party that it belongs to.
      return this.parties().map((party) => {
        try {
          return {
            ...party,
            ...(this.file.row(`SELECT ${ends} FROM parties WHERE id = ?`, party.id) as PartyWithLength),
          };
        } catch {
          return { ...party, length: 0, playedAt: 0 };
        }
      });
    }
  }

  /** They come as one text, several times quicker than row by row. */
  private listed(moreFields: string): unknown[] {
    const arrived = this.file.version < 3 ? '' : 'WHERE id NOT IN (SELECT party FROM arriving)';
    const party = `json_object('id', CAST(id AS TEXT), 'game', CAST(game AS TEXT), 'openedAt', opened_at + 0,
      'deletedAt', deleted_at + 0${moreFields})`;
    const row = this.file.row(`SELECT ${asText("group_concat(party, ',')")} AS text
      FROM (SELECT ${party} AS party FROM parties ${arrived} ORDER BY opened_at DESC, rowid DESC)`);
    return JSON.parse(`[${(row as { text: string | null }).text ?? ''}]`);
  }

  addParty({ id, game, openedAt, deletedAt }: SavedParty): void {
    this.file.write('INSERT INTO parties VALUES (?, ?, ?, ?)', id, game, openedAt, deletedAt);
  }

  /** A deleted party keeps its log, so that the deletion can be undone. */
  setDeletedAt(party: string, deletedAt: number | null): void {
    this.file.write('UPDATE parties SET deleted_at = ? WHERE id = ?', deletedAt, party);
  }

  logLength(party: string): number {
    const row = this.file.row('SELECT max(position) + 0 AS last FROM log WHERE party = ?', party);
    return ((row as { last: number | null }).last ?? -1) + 1;
  }

  /** `position` is the number of lines that the party's log already has. */
  append(party: string, position: number, lines: readonly LogLine[]): void {
    for (const [offset, { commandId, at, events, version = formatVersion }] of lines.entries()) {
      const json = JSON.stringify(events);
      this.file.write(
        'INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)',
        party,
        position + offset,
        commandId,
        at,
        json,
        this.file.checksumOf(json),
        version,
      );
    }
  }

  /** Takes off the lines from that position on. */
  truncate(party: string, position: number): void {
    this.file.write('DELETE FROM log WHERE party = ? AND position >= ?', party, position);
  }

  hasCommand(party: string, commandId: string): boolean {
    return (
      this.file.row('SELECT 1 FROM log WHERE party = ? AND command_id = ?', party, commandId) !== undefined
    );
  }

  /** The lines as they were written, before any upgrade. */
  *log(party: string): Generator<Required<LogLine>> {
    for (const { commandId, at, events, version } of this.rows(party))
      yield { commandId, at, events: JSON.parse(events), version };
  }

  /** Read `most` at a time. It throws at the first that is damaged. */
  *rows(party: string, from = 0, most = pageLength): Generator<Row> {
    // A page comes as one text, several times quicker than row by row. JSON has no bare tab or line end.
    const line = `json_array(position, command_id, at, checksum, ${this.versionColumn}) || char(9) || events`;
    const page = `SELECT ${asText(`group_concat(${line}, char(10))`)} AS text
       FROM (SELECT * FROM log WHERE party = ? AND position >= ? ORDER BY position LIMIT ${most})`;
    for (let read = from, isFull = true; isFull; ) {
      const rows = (this.file.row(page, party, read) as { text: string | null }).text?.split('\n') ?? [];
      isFull = rows.length === most;
      for (const row of rows) {
        const tab = row.indexOf('\t');
        const about = row.slice(0, tab);
        const events = row.slice(tab + 1);
        const [position, commandId, at, checksum, version] = about.startsWith('[') ? JSON.parse(about) : [];
        // SQLite's own check sees a broken page, but not a changed digit.
        if (position !== read++ || this.file.checksumOf(events) !== checksum || !(version >= 1))
          throw damagedFile(this.file.path);
        yield { commandId, at, events, version };
      }
    }
  }

  /** Undefined when the setting was never saved, or no longer fits its schema. One that is read `often` is checked only when it has changed. */
  setting<Value>(key: string, schema: ZodType<Value>, isRead?: 'often'): Value | undefined {
    const row = this.file.row(`${this.settingsQuery} WHERE key = ?`, key) as { value: string } | undefined;
    const known = this.checkedSettings.get(key);
    if (known && known.text === row?.value) return known.value as Value;
    const value = this.settingIn(row, key, schema);
    if (isRead && row) this.checkedSettings.set(key, { text: row.value, value });
    return value;
  }

  private settingIn<Value>(row: unknown, key: string, schema: ZodType<Value>): Value | undefined {
    const [saved] = this.settingRows(row);
    if (saved && saved.version >= formatVersion)
      return saved.version > formatVersion ? undefined : schema.safeParse(saved.value).data;
    this.upgradedSettings ??= upgradeSettings(
      this.settingRows(
        ...this.file.all(`${this.settingsQuery} WHERE ${this.versionColumn} < ${formatVersion}`),
      ),
      this.parties(),
    );
    return schema.safeParse(this.upgradedSettings[key]).data;
  }

  private get settingsQuery(): string {
    return `SELECT ${asText('key')} AS key, ${asText('value')} AS value, ${this.versionColumn} AS version FROM settings`;
  }

  private settingRows(...rows: unknown[]): SavedSetting[] {
    return (rows as (SavedSetting & { value: string })[]).flatMap((row) => {
      try {
        return { ...row, value: JSON.parse(row.value) };
      } catch {
        return [];
      }
    });
  }

  /** Every setting as it was written, whatever its key or its format. */
  settingTexts(): string[] {
    const rows = this.file.all(`SELECT ${asText('value')} AS value FROM settings`);
    return (rows as { value: string }[]).map(({ value }) => value);
  }

  saveSetting(key: string, value: unknown): void {
    this.file.write(
      'INSERT OR REPLACE INTO settings VALUES (?, ?, ?)',
      key,
      JSON.stringify(value),
      formatVersion,
    );
  }

  /** What was worked out from a party's log, unless that was on another `basis`. */
  summary(party: string, basis: string): unknown {
    if (this.file.version < 3) return undefined;
    const row = this.file.row(
      `SELECT ${asText('reading')} AS reading, checksum + 0 AS checksum FROM summaries WHERE party = ? AND basis = ?`,
      party,
      basis,
    ) as { reading: string; checksum: number } | undefined;
    return row && this.file.checksumOf(row.reading) === row.checksum ? JSON.parse(row.reading) : undefined;
  }

  saveSummary(party: string, basis: string, reading: object): void {
    const json = JSON.stringify(reading);
    this.file.write(
      'INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?)',
      party,
      basis,
      json,
      this.file.checksumOf(json),
    );
  }

  /** A party that is being brought in from a file is listed nowhere else. */
  arriving(): string[] {
    const rows =
      this.file.version < 3 ? [] : this.file.all(`SELECT ${asText('party')} AS party FROM arriving`);
    return (rows as { party: string }[]).map(({ party }) => party);
  }

  setArriving(party: string, isArriving: boolean): void {
    this.file.write(
      isArriving ? 'INSERT INTO arriving VALUES (?)' : 'DELETE FROM arriving WHERE party = ?',
      party,
    );
  }

  /** Takes the last lines off a party that never arrived, and returns true once nothing is left of it. */
  sweep(party: string): boolean {
    const kept = Math.max(0, this.logLength(party) - pageLength);
    return this.file.together(() => {
      this.truncate(party, kept);
      if (kept > 0) return false;
      this.file.write('DELETE FROM summaries WHERE party = ?', party);
      this.file.write('DELETE FROM parties WHERE id = ?', party);
      this.setArriving(party, false);
      return true;
    });
  }
}
