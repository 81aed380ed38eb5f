import type { GameName } from '../../rules/game.ts';
import type { GameTable } from '../shared/game-screens.ts';

const none = (): Promise<GameTable> => new Promise(() => {});

export const gameTables: Readonly<Record<GameName, () => Promise<GameTable>>> = {
  bunco: () => import('./bunco/table-screen.tsx'),
  farkle: none,
  blisters: none,
};
