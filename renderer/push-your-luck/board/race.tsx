import type { JSX } from 'preact';
import { type LuckView, type PlayerView, ranked } from '../../../rules/push-your-luck/view.ts';
import { paintOf, Token } from '../token.tsx';
import { figure, goalName, words } from '../words.ts';
import { Counter } from './counter.tsx';
import './race.css';

const mostInAColumn = 10;

function Lane({ view, player }: { readonly view: LuckView; readonly player: PlayerView }): JSX.Element {
  const t = words();
  const atStake = player.id === view.flow.roller ? view.turnPoints : 0;
  const width = (points: number): string =>
    `${Math.min(100, Math.max(0, (100 * points) / view.rules.target))}%`;
  return (
    <>
      <Token player={player} />
      <span class="luck-lane-name">
        {player.name}
        {player.left && <small> {t.left}</small>}
        {player.computer && <small class="visually-hidden"> {t.computer}</small>}
      </span>
      <span class="luck-lane-stake">{atStake > 0 && `+${figure(atStake)}`}</span>
      <span class="luck-lane-score display">
        <Counter value={player.score} />
      </span>
      <span class="luck-track">
        <span class="luck-at-risk" style={{ width: width(player.score + atStake) }} />
        <span style={{ width: width(player.score), background: paintOf(player) }} />
      </span>
    </>
  );
}

/** The standings. Each lane slides to its place, so an overtaking is seen. */
export function Race({ view }: { readonly view: LuckView }): JSX.Element {
  const order = ranked(view);
  const columns = order.length > mostInAColumn ? 2 : 1;
  const rows = Math.ceil(order.length / columns);
  return (
    <section
      class="luck-race card"
      data-columns={columns}
      style={{ '--rows': rows, '--players': order.length }}
    >
      <h3>{goalName(view.rules)}</h3>
      <ol class="plain-list" data-tight={rows > 6}>
        {view.players.map((player) => {
          const rank = order.indexOf(player);
          return (
            <li
              key={player.id}
              aria-current={player.id === view.flow.roller}
              data-left={player.left}
              style={{ '--rank': rank, '--row': rank % rows, '--column': Math.floor(rank / rows) }}
            >
              <Lane view={view} player={player} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}
