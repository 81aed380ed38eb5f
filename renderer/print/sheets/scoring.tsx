import type { JSX } from 'preact';
import { trailOf } from '../../../rules/blisters/rule-sets.ts';
import type { LuckRules } from '../../../rules/push-your-luck/variants.ts';
import { Die } from '../../dice/die.tsx';
import { buncoChapters } from '../../games/bunco/rule-book.ts';
import { figure, goalName, words as luckWords } from '../../games/push-your-luck/parts/words.ts';
import { blistersChapters, farkleChapters } from '../../games/push-your-luck/rule-book.ts';
import type { Chapter } from '../../rule-book/chapter.ts';
import type { Occasion } from '../occasion.ts';
import { words } from '../words.ts';
import './scoring.css';

function chaptersOf(rules: Occasion['rules']): Chapter[] {
  if (!('game' in rules)) return buncoChapters(rules);
  return rules.game === 'farkle' ? farkleChapters(rules) : blistersChapters(rules);
}

export function goalInBrief(rules: LuckRules): string {
  const t = words().scoreSheet;
  return [
    goalName(rules),
    rules.game === 'blisters' && trailOf(rules.target) && luckWords().miles(figure(rules.target)),
    rules.opening > rules.minimumBank && t.opening(figure(rules.opening)),
    rules.minimumBank > 0 && t.minimum(figure(rules.minimumBank)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The rule book's own examples, so that paper and screen agree. */
export function Scoring({ rules }: Pick<Occasion, 'rules'>): JSX.Element {
  const chapter = chaptersOf(rules).find(({ examples }) => examples);
  return (
    <div class="paper-scoring" data-game={'game' in rules ? rules.game : 'bunco'}>
      <b>{chapter?.heading}</b>
      <ul class="plain-list">
        {chapter?.examples?.map(({ dice, caption, points }) => (
          <li key={dice.map(({ face }) => face).join('')}>
            <span class="paper-dice">
              {[...dice.entries()].map(([place, { face, colour = 'white', lit }]) => (
                <Die key={place} face={face} colour={colour} lit={lit} />
              ))}
            </span>
            <b class="display">{figure(points)}</b>
            <span class="paper-caption">{typeof caption === 'string' ? caption : caption.text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
