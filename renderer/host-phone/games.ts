import type { GameName } from '#rules/core/game.ts';
import type { GameViews } from '#rules/protocol/topics.ts';
import type { ByGame, GamePlay } from '../shared/game-screens.ts';

/** The host's phone plays each game with the console's own screens, but loads no set-up. */
export const gameConsoles: ByGame<GamePlay> = {
  bunco: () => import('../games/bunco/console/in-play.ts'),
  farkle: () => import('../games/push-your-luck/console/in-play.ts'),
  blisters: () => import('../games/push-your-luck/console/in-play.ts'),
} satisfies { [Name in GameName]: () => Promise<GamePlay<GameViews<Name>['room']>> };
