import type { Game } from '../../rules/game.ts';
import { gameNamed } from '../../rules/games.ts';
import { newer } from '../store/inspection.ts';
import type { SavedParty, Store } from '../store/store.ts';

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

export function applyEvents(game: Game, state: unknown, events: readonly unknown[]): unknown {
  return events.reduce((evolved, event) => game.evolve(evolved, event), state);
}

export function replayParty(store: Store, { id, game: name, openedAt }: SavedParty): Party {
  const game = gameNamed(name);
  if (!game) throw newer(store.path);
  let state = game.blank;
  let length = 0;
  let playedAt = openedAt;
  for (const line of store.log(id)) {
    state = applyEvents(game, state, line.events);
    length++;
    playedAt = line.at;
  }
  return { id, game, demo: false, state, length, playedAt };
}
