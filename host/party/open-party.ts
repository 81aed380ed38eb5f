import { z } from 'zod';
import type { Sittings } from '#rules/club/sittings.ts';
import { noSittings, withMove } from '#rules/club/sittings.ts';
import type { Game } from '#rules/core/game.ts';
import { FromLaterVersion } from '#rules/core/later-version.ts';
import { gameNamed } from '#rules/games/games.ts';
import type { AnyEvent } from '#rules/party/evolve.ts';
import { applyEvents, withEvents } from '#rules/party/evolve.ts';
import { phaseOf } from '#rules/party/facts.ts';
import type { Party } from '#rules/party/party.ts';
import { blankParty } from '#rules/party/party.ts';
import type { Fields } from '#rules/upgrades/step.ts';
import { LogUpgrade } from '#rules/upgrades/upgrade.ts';
import type { LogLine, SavedParty, Store } from '../store/store.ts';

/** A party as it stands on the disk. A demo is never written there. */
export interface OpenParty extends Party {
  readonly id: string;
  readonly demo: boolean;
  /** The lines in its log. */
  readonly length: number;
  readonly playedAt: number;
  readonly sittings: Sittings;
}

/** The party, once its game has opened. */
export function inPlay(party: OpenParty | null): OpenParty | null {
  return party?.waiting ? null : party;
}

function applyLine(own: OpenParty, events: readonly AnyEvent[], at: number): OpenParty {
  applyEvents(own, events);
  const sittings = withMove(own.length === 0 ? noSittings(at) : own.sittings, at, phaseOf(own));
  return Object.assign(own, { sittings, length: own.length + 1, playedAt: at });
}

/** After a line of its log. */
export function withLine(before: OpenParty, events: readonly AnyEvent[], at: number): OpenParty {
  return applyLine({ ...before }, events, at);
}

export function beforeFirstLine(id: string, game: Game, demo = false): OpenParty {
  return { ...blankParty(game), id, demo, length: 0, playedAt: 0, sittings: noSittings(0) };
}

function isEvent(saved: unknown): saved is Fields & AnyEvent {
  return typeof Object(saved).type === 'string';
}

/** Reads a saved log, from wherever it comes. It throws `FromLaterVersion` for one that only a later Head Table can. */
export class Replay {
  /** Changed in place. Its game and its prizes are right after each line, but its guests only at the `end`. */
  readonly party: OpenParty;
  private readonly upgrade: LogUpgrade;

  constructor({ id, game: name }: Pick<SavedParty, 'id' | 'game'>) {
    const game = gameNamed(name);
    if (!game) throw new FromLaterVersion(`No game is called ${name}`);
    this.party = beforeFirstLine(id, game);
    this.upgrade = new LogUpgrade(name);
  }

  add({ events: saved, version, at }: Omit<Required<LogLine>, 'commandId'>): void {
    const events = this.upgrade.line(saved as readonly Fields[], version);
    if (!events.every(isEvent)) throw new Error('A line of the log holds something other than events');
    applyLine(this.party, events, at);
  }

  end(): OpenParty {
    return withEvents(this.party, this.upgrade.end().filter(isEvent));
  }
}

const onScreenKey = (partyId: string): string => `on-screen/${partyId}`;

/** It is this laptop's own, and is good for as long as the log is no shorter or longer. */
export function saveOnScreen(store: Store, { id, length, onScreen }: OpenParty): void {
  store.saveSetting(onScreenKey(id), { length, onScreen });
}

export function replayParty(store: Store, saved: Pick<SavedParty, 'id' | 'game'>): OpenParty {
  const replay = new Replay(saved);
  for (const line of store.log(saved.id)) replay.add(line);
  const party = replay.end();
  const shown = store.setting(
    onScreenKey(saved.id),
    z.object({ length: z.int(), onScreen: z.looseObject({}) }),
  );
  return shown?.length === party.length
    ? { ...party, onScreen: { ...party.onScreen, ...shown.onScreen } }
    : party;
}
