import type { GameName } from '../../rules/game.ts';
import type { GameConsole } from '../shared/game-screens.ts';

export const gameConsoles: Readonly<Record<GameName, () => Promise<GameConsole>>> = {
  bunco: () => import('./bunco/index.ts'),
  farkle: async () => (await import('../push-your-luck/console.tsx')).farkleConsole,
  blisters: async () => (await import('../push-your-luck/console.tsx')).blistersConsole,
};
