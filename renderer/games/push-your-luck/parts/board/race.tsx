import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Size } from '#renderer/dice/line-up.ts';
import { figure } from '#renderer/shared/money.ts';
import { nextAfter } from '#rules/games/push-your-luck/flow.ts';
import { type LuckView, type PlayerView, ranked } from '#rules/games/push-your-luck/view.ts';
import type { CoachView } from '#rules/protocol/coach.ts';
import { paintOf, Token } from '../token.tsx';
import { useRoom } from '../use-room.ts';
import { goalName, wholePercent, words } from '../words.ts';
import { Counter } from './counter.tsx';
import './race.css';

/** In ems of its own type. A Blisters lane has no track, since the trail shows the race. */
const laneWidth = 10.5;
const chanceWidth = 2.6;
const laneHeights = { farkle: 2.3, blisters: 1.7 };
const largestScale = 1.6;

/** The number of columns that lets the lanes be largest, favouring fewer. */
function arrange(
  count: number,
  lane: Size,
  { width, height }: Size,
): { columns: number; rows: number; scale: number } {
  return [1, 2, 3]
    .map((columns) => {
      const rows = Math.ceil(count / columns);
      return {
        columns,
        rows,
        scale: Math.min(largestScale, height / rows / lane.height, width / columns / lane.width),
      };
    })
    .reduce((best, other) => (other.scale > best.scale * 1.15 ? other : best));
}

interface LaneProps {
  readonly view: LuckView;
  readonly player: PlayerView;
  readonly chance: number | undefined;
}

function Lane({ view, player, chance }: LaneProps): JSX.Element {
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
        <Counter value={player.score} />{' '}
      </span>
      <span class="luck-lane-chance">
        {chance !== undefined && (
          <>
            <span class="visually-hidden">{t.end.chart} </span>
            {wholePercent(chance)}
          </>
        )}
      </span>
      {view.game === 'farkle' && (
        <span class="luck-track">
          <span class="luck-at-risk" style={{ width: width(player.score + atStake) }} />
          <span style={{ width: width(player.score), background: paintOf(player) }} />
        </span>
      )}
    </>
  );
}

function nextUp({ players, flow: { roller, closer, owed }, phase }: LuckView): PlayerView | undefined {
  if (roller === null || phase !== 'playing') return undefined;
  const staying = players.filter(({ left }) => !left).map(({ id }) => id);
  const next = nextAfter(
    players.map(({ id }) => id),
    roller,
    closer === null ? staying : owed,
  );
  return players.find(({ id }) => id === next && id !== roller);
}

interface RaceProps {
  readonly view: LuckView;
  readonly coach: CoachView | undefined;
  readonly children: ComponentChildren;
}

/** The standings. Each lane slides to its place, so an overtaking is seen. */
export function Race({ view, coach, children }: RaceProps): JSX.Element {
  const lanes = useRef<HTMLDivElement>(null);
  const order = ranked(view);
  const { columns, rows, scale } = arrange(
    order.length,
    { width: laneWidth + (view.coach ? chanceWidth : 0), height: laneHeights[view.game] },
    useRoom(lanes),
  );
  const next = nextUp(view);
  return (
    <section class="luck-race card">
      <div class="luck-race-head">
        <h3>{goalName(view.rules)}</h3>
        {next && <p class="hint">{words().turn.next(next.name)}</p>}
      </div>
      <div
        ref={lanes}
        class="luck-lanes"
        style={{ '--scale': scale, '--rows': rows, '--columns': columns, '--players': order.length }}
      >
        <ul class="plain-list">
          {view.players.map((player) => {
            const rank = order.indexOf(player);
            return (
              <li
                key={player.id}
                aria-current={player.id === view.flow.roller}
                data-left={player.left}
                style={{ '--rank': rank, '--row': rank % rows, '--column': Math.floor(rank / rows) }}
              >
                <Lane view={view} player={player} chance={coach?.chances?.[player.id]} />{' '}
              </li>
            );
          })}{' '}
        </ul>{' '}
      </div>
      {children}
      {coach?.chances && (
        <p class="hint luck-race-key">
          {coach.basis === 'exact' ? words().coach.key : words().coach.keyEstimate}
        </p>
      )}
    </section>
  );
}
