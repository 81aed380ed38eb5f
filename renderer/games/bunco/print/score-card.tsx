import type { JSX } from 'preact';
import type { BuncoRules } from '../../../../rules/bunco/rule-sets.ts';
import type { ListedGuest } from '../../../../rules/game.ts';
import { commonTexts } from '../../../../texts/common/index.ts';
import type { Occasion } from '../../../print/occasion.ts';
import { countTo, lengthOf, onPages } from '../../../print/sheets/pages.tsx';
import { words } from '../../../print/words.ts';
import { locale, say } from '../../../shared/preferences.ts';
import { TargetRows } from './targets.tsx';
import './score-card.css';

const perPage = 4;
const mostSetsInWords = 2;

interface ScoreCardProps {
  readonly occasion: Occasion<BuncoRules>;
  readonly guest: ListedGuest | undefined;
}

function ScoreCard({ occasion: { rules, title, underWay }, guest }: ScoreCardProps): JSX.Element {
  const { scoreCard: t, results } = words();
  const sets = countTo(rules.sets);
  const [won, lost] = rules.sets > mostSetsInWords ? [t.wonLetter, t.lostLetter] : [t.won, t.lost];
  return (
    <div class="paper-card score-card">
      <div class="paper-head">
        <p class="display">{say(commonTexts).games.bunco}</p>
        <p class="paper-title">{title}</p>
      </div>
      <div class="score-card-guest">
        <div>
          {!guest && <p class="paper-label">{t.name}</p>}
          <p class="display score-card-name" data-length={lengthOf(guest?.name ?? '')}>
            {guest?.name}
          </p>
        </div>
        <div class="score-card-box">
          <p class="paper-label">{guest && underWay ? t.tableNow : t.firstTable}</p>
          <p class="display score-card-table">{guest?.table}</p>
        </div>
      </div>
      <table class="paper-grid">
        <thead>
          <tr class="paper-label">
            <th>{t.rollFor}</th>
            {sets.map((set) => (
              <th key={set}>{rules.sets === 1 ? t.circle : t.set(set)}</th>
            ))}
          </tr>
        </thead>
        <TargetRows rules={rules}>
          {sets.map((set) => (
            <td key={set}>
              <p class="score-card-round">
                <span>{won}</span> <span>{lost}</span>
              </p>
            </td>
          ))}
        </TargetRows>
      </table>
      <div class="score-card-totals">
        {[results.buncos, results.babyBuncos, results.wins, results.losses].map((count) => (
          <p key={count} class="score-card-box paper-label">
            {count}
          </p>
        ))}
      </div>
    </div>
  );
}

/** In name order, to hand out at the door. Blank cards fill up the last page. */
export function scoreCards(occasion: Occasion<BuncoRules>, blanks: number): JSX.Element[] {
  const { compare } = new Intl.Collator(locale.value, { numeric: true });
  const guests = [...occasion.guests].sort((one, other) => compare(one.name, other.name));
  const cards = countTo(Math.ceil((guests.length + blanks) / perPage) * perPage);
  return onPages(
    cards.map((card) => <ScoreCard key={card} occasion={occasion} guest={guests[card - 1]} />),
    perPage,
  );
}
