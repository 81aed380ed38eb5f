import type { GameName } from '../../rules/game.ts';
import type { GameTv } from '../shared/game-screens.ts';

/** Each game's TV, fetched when a party of that game opens. */
export const gameTvs: Readonly<Record<GameName, () => Promise<GameTv>>> = {
  bunco: () => import('../games/bunco/tv/tv.tsx'),
  farkle: () => import('../games/push-your-luck/tv/tv.tsx'),
  blisters: () => import('../games/push-your-luck/tv/tv.tsx'),
};
