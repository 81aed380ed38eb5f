import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type GameName, gameNames } from '../../rules/game.ts';
import { commonTexts } from '../../texts/common/index.ts';
import { ruleBookButtonTexts } from '../../texts/rule-book-button/index.ts';
import type { ByGame } from '../shared/game-screens.ts';
import { useLazy } from '../shared/lazy.ts';
import { say } from '../shared/preferences.ts';
import { useTopic } from '../shared/topics.ts';
import type { GameRuleBook } from './chapter.ts';
import { LazyRuleBook } from './lazy-rule-book.tsx';

interface RulesPanelProps {
  readonly games: ByGame<{ readonly ruleBook: GameRuleBook }>;
}

/** The open party's rules as they are in force, and the other games' classic ones. */
export function RulesPanel({ games }: RulesPanelProps): JSX.Element {
  const t = say(ruleBookButtonTexts);
  const party = useTopic('room');
  const [chosen, setChosen] = useState<GameName>();
  const game = chosen ?? party?.game ?? gameNames[0];
  const book = useLazy(games[game])?.ruleBook;
  const inForce = party?.game === game ? party.view.rules : null;
  return (
    <div class="stack">
      <div class="row">
        {gameNames.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={name === game}
            onClick={() => setChosen(name)}
          >
            {say(commonTexts).games[name]}
          </button>
        ))}
        <p class="hint">{inForce ? t.inForce : t.classic}</p>
      </div>
      <LazyRuleBook chapters={book?.chaptersOf(inForce ?? book.classic)} />
    </div>
  );
}
