import { blisters } from './blisters/game.ts';
import { bunco } from './bunco/game.ts';
import { farkle } from './farkle/game.ts';
import type { Game, GameName } from './game.ts';

const byName = { bunco, farkle, blisters } satisfies Record<GameName, Game>;

/** One game's set-up, commands and views, as they cross the wire. */
export type TypesOf<Name extends GameName> = (typeof byName)[Name] extends Game<infer Types> ? Types : never;

export const games: readonly Game[] = Object.values(byName);

export function gameNamed(name: string): Game | undefined {
  return games.find((game) => game.name === name);
}
