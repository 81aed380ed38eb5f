import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '#renderer/shared/icon.tsx';
import { figure } from '#renderer/shared/money.ts';
import type { Review } from '#rules/games/push-your-luck/review.ts';
import type { LuckView, PlayerView } from '#rules/games/push-your-luck/view.ts';
import { ranked, winnersOf } from '#rules/games/push-your-luck/view.ts';
import { ChanceChart } from '../coach/chance-chart.tsx';
import { useReview } from '../coach/use-coach.ts';
import { Token } from '../token.tsx';
import { useRoom } from '../use-room.ts';
import type { Table } from '../use-table.ts';
import { listNames, words } from '../words.ts';
import { boldestWords, costliestWords, turningPointWords } from './tales.ts';
import './finale.css';

/** In ems of the list's own type. */
const rowHeights = { alone: 1.7, told: 5.6 };
const rowWidths = { alone: 24, told: 27 };
const largestScale = 1.5;
/** On the TV, more than this take turns. */
const mostTold = 4;
const pageMs = 12_000;

/** Which players' choices are being told: everyone's on a screen that scrolls. */
function useTold(players: readonly PlayerView[], takesTurns: boolean): readonly PlayerView[] {
  const [turn, setTurn] = useState(0);
  const pages = takesTurns ? Math.ceil(players.length / mostTold) : 1;
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurn((before) => before + 1), pageMs) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  const each = Math.ceil(players.length / pages);
  return players.slice((turn % pages) * each, ((turn % pages) + 1) * each);
}

interface RecordsProps {
  readonly view: LuckView;
  readonly review: Review | undefined;
  readonly isTv: boolean;
}

function Records({ view, review, isTv }: RecordsProps): JSX.Element {
  const t = words();
  const box = useRef<HTMLElement>(null);
  const room = useRoom(box);
  const winners = winnersOf(view);
  const isTold = Object.values(review?.players ?? {}).some(({ hasChosen }) => hasChosen);
  const shown = useTold(ranked(view), isTv && isTold);
  const rows = isTold
    ? Math.ceil(view.players.length / Math.ceil(view.players.length / mostTold))
    : view.players.length;
  const scale = Math.min(
    largestScale,
    room.height / rows / rowHeights[isTold ? 'told' : 'alone'],
    room.width / (isTold ? rowWidths.told : rowWidths.alone),
  );
  return (
    <section ref={box} class="luck-records" aria-label={t.players.title} tabIndex={isTv ? undefined : 0}>
      <ol class="plain-list" style={{ fontSize: `${isTv ? scale : Math.max(1, scale)}em` }}>
        {shown.map((player) => {
          const own = review?.players[player.id];
          return (
            <li key={player.id}>
              <p class="luck-record" data-won={winners.includes(player)}>
                <b>
                  <span class="luck-place">{player.place}</span> <Token player={player} /> {player.name}
                  {player.left && <small> {t.left}</small>}
                  {player.headStart > 0 && <small> ({t.withHeadStart(figure(player.headStart))})</small>}
                </b>
                <small>
                  {t.end.bestTurn} {figure(player.bestTurn)} · {t.busts[view.game]} {player.busts}
                </small>
                <strong>{figure(player.score)}</strong>
              </p>
              {own?.hasChosen && (
                <>
                  <p>
                    <b>{t.review.boldest}</b> {boldestWords(own)}
                  </p>
                  <p>
                    <b>{t.review.costliest}</b> {costliestWords(own)}
                  </p>
                </>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

interface FinaleProps {
  readonly table: Table;
  readonly isTv: boolean;
  readonly children: ComponentChildren;
}

export function Finale({ table, isTv, children }: FinaleProps): JSX.Element {
  const t = words().end;
  const { view } = table;
  const heard = useReview(table);
  const review = heard?.isFinished ? heard : undefined;
  const winners = winnersOf(view);
  const names = listNames(winners);
  const turningPoint = review && turningPointWords(view, review);
  return (
    <div class="luck-finale" data-many={view.players.length > 10}>
      <div role="alert" class="luck-winner" data-long={names.length > 24 || winners.length === 0}>
        <h2>
          {winners.length === 0 ? (
            t.nobodyWins
          ) : (
            <>
              <Icon name="trophy" /> {t.wins(names, winners.length)}
            </>
          )}
        </h2>
      </div>
      <div class="card luck-swings">
        <h3>
          {t.chart} {review?.isExact === false && <small>{words().coach.estimate}</small>}
        </h3>
        {!review && <p class="hint">{words().review.working}</p>}
        {review &&
          (review.swings.length > 0 ? (
            <ChanceChart view={view} review={review} />
          ) : (
            <p>{words().coach.endless}</p>
          ))}
        {turningPoint && (
          <p>
            <b>{words().review.turningPoint}</b> {turningPoint}
          </p>
        )}
      </div>
      <div class="card">
        <Records view={view} review={review} isTv={isTv} />
      </div>
      {children}
    </div>
  );
}
