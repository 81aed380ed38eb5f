import type { GameName } from '../../rules/game.ts';
import type { GameTv } from '../shared/game-screens.ts';

/** Each game's TV, fetched when a party of that game opens. */
export const gameTvs: Readonly<Record<GameName, () => Promise<GameTv>>> = {
  bunco: () => import('./bunco/tv.tsx'),
  farkle: () => import('../push-your-luck/tv.tsx'),
  blisters: () => import('../push-your-luck/tv.tsx'),
};
