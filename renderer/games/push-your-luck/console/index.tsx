import { blistersRuleSets } from '../../../../rules/blisters/rule-sets.ts';
import { farkleRuleSets } from '../../../../rules/farkle/rule-sets.ts';
import type { LuckSetup } from '../../../../rules/push-your-luck/game.ts';
import type { LuckRules } from '../../../../rules/push-your-luck/variants.ts';
import type { GameConsole, SetupProps } from '../../../shared/game-screens.ts';
import { Play } from './play.tsx';
import { SetupForm } from './setup/setup-form.tsx';

function consoleFor(usual: LuckRules): GameConsole {
  return {
    SetupForm: (props: SetupProps<LuckSetup>) => <SetupForm {...props} usual={usual} />,
    Play,
  } as GameConsole;
}

export const farkleConsole = consoleFor(farkleRuleSets.classic);
export const blistersConsole = consoleFor(blistersRuleSets.classic);
