import { blisters } from './blisters/game.ts';
import { bunco } from './bunco/game.ts';
import { farkle } from './farkle/game.ts';
import type { Game, GameName } from './game.ts';
import { withParty } from './party/with-party.ts';

const byName = {
  bunco: withParty(bunco),
  farkle: withParty(farkle),
  blisters: withParty(blisters),
} satisfies Record<GameName, Game>;

/** One game's set-up, commands and views, as they cross the wire. */
export type TypesOf<Name extends GameName> = (typeof byName)[Name] extends Game<infer Types> ? Types : never;

export const games: readonly Game[] = Object.values(byName);

export function gameCalled(name: GameName): Game {
  return byName[name];
}

/** For a name that comes from outside. */
export function gameNamed(name: string): Game | undefined {
  return games.find((game) => game.name === name);
}
