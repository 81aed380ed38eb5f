import type { GameName } from '../../rules/game.ts';
import type { GameTable } from '../shared/game-screens.ts';

export const gameTables: Readonly<Record<GameName, () => Promise<GameTable>>> = {
  bunco: () => import('../games/bunco/table/table-screen.tsx'),
  farkle: () => import('../games/push-your-luck/table/table-screen.tsx'),
  blisters: () => import('../games/push-your-luck/table/table-screen.tsx'),
};
