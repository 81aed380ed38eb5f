import { blisters } from './blisters/game.ts';
import { bunco } from './bunco/game.ts';
import { farkle } from './farkle/game.ts';
import type { Game } from './game.ts';

export const games: readonly Game[] = [bunco, farkle, blisters];

export function gameNamed(name: string): Game | undefined {
  return games.find((game) => game.name === name);
}
