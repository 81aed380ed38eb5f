import type { GameName } from '../../rules/game.ts';
import type { GameTable } from '../shared/game-screens.ts';

export const gameTables: Readonly<Record<GameName, () => Promise<GameTable>>> = {
  bunco: () => import('./bunco/table-screen.tsx'),
  farkle: () => import('../push-your-luck/table-screen.tsx'),
  blisters: () => import('../push-your-luck/table-screen.tsx'),
};
