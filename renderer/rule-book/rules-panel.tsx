import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blistersRuleSets } from '../../rules/blisters/rule-sets.ts';
import { buncoRuleSets } from '../../rules/bunco/rule-sets.ts';
import { farkleRuleSets } from '../../rules/farkle/rule-sets.ts';
import { type GameName, gameNames } from '../../rules/game.ts';
import { commonTexts } from '../../texts/common/index.ts';
import { ruleBookButtonTexts } from '../../texts/rule-book-button/index.ts';
import { say } from '../shared/preferences.ts';
import { useTopic } from '../shared/topics.ts';
import { LazyRuleBook } from './lazy-rule-book.tsx';
import type { AnyRules } from './rule-book.tsx';

const classics: Readonly<Record<GameName, AnyRules>> = {
  bunco: buncoRuleSets.classic,
  farkle: farkleRuleSets.classic,
  blisters: blistersRuleSets.classic,
};

/** The open party's rules as they are in force, and the other games' classic ones. */
export function RulesPanel(): JSX.Element {
  const t = say(ruleBookButtonTexts);
  const party = useTopic('room');
  const [chosen, setChosen] = useState<GameName>();
  const game = chosen ?? party?.game ?? 'bunco';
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
      <LazyRuleBook rules={inForce ?? classics[game]} />
    </div>
  );
}
