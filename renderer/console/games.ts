import type { GameName } from '../../rules/game.ts';
import type { GameConsole } from '../shared/game-screens.ts';

export const gameConsoles: Readonly<Record<GameName, () => Promise<GameConsole>>> = {
  bunco: () => import('../games/bunco/console/index.ts'),
  farkle: async () => (await import('../games/push-your-luck/console/index.tsx')).farkleConsole,
  blisters: async () => (await import('../games/push-your-luck/console/index.tsx')).blistersConsole,
};
