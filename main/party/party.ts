import type { Game, GameTypes } from '../../rules/game.ts';
import { gameNamed } from '../../rules/games.ts';
import { FromLaterVersion } from '../../rules/later-version.ts';
import { upgrade } from '../../rules/upgrades/upgrade.ts';
import type { LogLine, SavedParty, Store } from '../store/store.ts';

/** A party as it stands on the disk. A demo is never written there. */
export interface Party {
  readonly id: string;
  readonly game: Game;
  readonly demo: boolean;
  readonly state: unknown;
  /** The lines in its log. */
  readonly length: number;
  readonly playedAt: number;
}

export function applyEvents(game: Game, state: unknown, events: readonly GameTypes['event'][]): unknown {
  return events.reduce((evolved, event) => game.evolve(evolved, event), state);
}

function isEvent(saved: unknown): saved is GameTypes['event'] {
  return typeof Object(saved).type === 'string';
}

/** Reads a saved log, from wherever it comes. It throws `FromLaterVersion` for one that only a later Head Table can. */
export function replay(
  name: string,
  log: Iterable<Omit<Required<LogLine>, 'commandId'>>,
): Pick<Party, 'game' | 'state' | 'length' | 'playedAt'> {
  const game = gameNamed(name);
  if (!game) throw new FromLaterVersion(`No game is called ${name}`);
  let state = game.blank;
  let length = 0;
  let playedAt = 0;
  for (const line of log) {
    const { events } = upgrade({ game: name, events: line.events }, line.version);
    if (!events.every(isEvent)) throw new Error('A line of the log holds something other than events');
    state = applyEvents(game, state, events);
    length++;
    playedAt = line.at;
  }
  return { game, state, length, playedAt };
}

export function replayParty(store: Store, { id, game }: SavedParty): Party {
  return { id, demo: false, ...replay(game, store.log(id)) };
}
