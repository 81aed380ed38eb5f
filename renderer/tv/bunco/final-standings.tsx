import type { JSX } from 'preact';
import { tvTexts } from '../../../texts/tv/index.ts';
import { say } from '../../shared/preferences.ts';
import { usePage } from '../pages.ts';
import type { SceneProps } from './scene.ts';
import { StandingsTable } from './standings-table.tsx';
import './final-standings.css';

const mostShown = 24;
const mostInOneColumn = 6;
const mostInLargeType = 16;

export function FinalStandings({ view }: SceneProps): JSX.Element {
  const { items, number, count } = usePage(view.standings, mostShown);
  const rows = items.length > mostInOneColumn ? Math.ceil(items.length / 2) : items.length;
  const columns = [items.slice(0, rows), items.slice(rows)].filter((column) => column.length > 0);
  return (
    <div class="final-standings" data-large={items.length <= mostInLargeType}>
      {columns.map((guests, column) => (
        <div key={column} class="final-column" style={{ '--rows': rows }}>
          <StandingsTable guests={guests} counts={['wins', 'buncos', 'babyBuncos']} />
        </div>
      ))}
      {count > 1 && <p class="final-page">{say(tvTexts).page(number, count)}</p>}
    </div>
  );
}
