import type { GamePapers } from '#renderer/print/occasion.ts';
import type { GameRuleBook } from '#renderer/rule-book/chapter.ts';
import type { GameConsole } from '#renderer/shared/game-screens.ts';
import { blistersRuleSets } from '#rules/games/push-your-luck/variants/blisters/rule-sets.ts';
import { farkleRuleSets } from '#rules/games/push-your-luck/variants/farkle/rule-sets.ts';
import type { LuckRules } from '#rules/games/push-your-luck/variants/variants.ts';
import type { Room, Setup } from '../parts/room.ts';
import { chaptersOf } from '../rule-book.ts';
import { Play, waitsOnPhone } from './in-play.ts';
import { SetupForm } from './setup/setup-form.tsx';

interface LuckConsole extends GameConsole<Setup, Room> {
  readonly ruleBook: GameRuleBook<LuckRules>;
  readonly loadPapers: () => Promise<GamePapers<Setup, Room>>;
}

function consoleFor(classic: LuckRules): LuckConsole {
  return {
    SetupForm,
    Play,
    waitsOnPhone,
    ruleBook: { classic, chaptersOf },
    loadPapers: () => import('../print/papers.tsx'),
  };
}

export const farkleConsole = consoleFor(farkleRuleSets.classic);
export const blistersConsole = consoleFor(blistersRuleSets.classic);
