import type { GameName } from '../../rules/game.ts';
import type { GameConsole } from '../shared/game-screens.ts';

const none = (): Promise<GameConsole> => new Promise(() => {});

export const gameConsoles: Readonly<Record<GameName, () => Promise<GameConsole>>> = {
  bunco: () => import('./bunco/index.ts'),
  farkle: none,
  blisters: none,
};
