import type { Game, GameName } from '../core/game.ts';
import { bunco } from './bunco/game.ts';
import { blisters } from './push-your-luck/blisters.ts';
import { farkle } from './push-your-luck/farkle.ts';

const byName = { bunco, farkle, blisters } satisfies Record<GameName, Game>;

/** One game's set-up, commands and views. */
export type TypesOf<Name extends GameName> = (typeof byName)[Name] extends Game<infer Types> ? Types : never;

export const games: readonly Game[] = Object.values(byName);

export function gameCalled(name: GameName): Game {
  return byName[name];
}

/** For a name that comes from outside. */
export function gameNamed(name: string): Game | undefined {
  return games.find((game) => game.name === name);
}

export type { Coaching } from './push-your-luck/coaching.ts';
export type { Review } from './push-your-luck/review.ts';
