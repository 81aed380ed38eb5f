import type { ComponentChildren, JSX } from 'preact';
import { type LuckView, ranked } from '../../../rules/push-your-luck/view.ts';
import { Icon } from '../../shared/icon.tsx';
import { Token } from '../token.tsx';
import { figure, words } from '../words.ts';
import { ScoreChart } from './score-chart.tsx';
import './finale.css';

function Records({ view }: { readonly view: LuckView }): JSX.Element {
  const t = words();
  return (
    <table class="luck-records" style={{ '--players': view.players.length }}>
      <thead>
        <tr>
          {[t.end.player, t.end.score, t.end.bestTurn, t.end.average, t.busts[view.game]].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranked(view).map((player) => (
          <tr key={player.id} data-won={player.place === 1}>
            <th scope="row">
              <span class="luck-place">{player.place}</span> <Token player={player} /> {player.name}
              {player.left && <small> {t.left}</small>}
            </th>
            <td>{figure(player.score)}</td>
            <td>{figure(player.bestTurn)}</td>
            <td>{figure(player.average, 2)}</td>
            <td>{player.busts}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Finale({
  view,
  children,
}: {
  readonly view: LuckView;
  readonly children: ComponentChildren;
}): JSX.Element {
  const t = words().end;
  const winners = view.players.filter(({ place }) => place === 1).map(({ name }) => name);
  const names = [winners.slice(0, -1).join(', '), ...winners.slice(-1)].filter(Boolean).join(` ${t.and} `);
  return (
    <div class="luck-finale" data-many={view.players.length > 10}>
      <div role="alert" class="luck-winner" data-long={names.length > 24}>
        <h2>
          <Icon name="trophy" /> {t.wins(names, winners.length)}
        </h2>
      </div>
      <div class="card">
        <ScoreChart view={view} />
      </div>
      <div class="card">
        <Records view={view} />
      </div>
      {children}
    </div>
  );
}
