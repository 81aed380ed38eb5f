import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Review } from '#rules/games/push-your-luck/review.ts';
import type { LuckView } from '#rules/games/push-your-luck/view.ts';
import { ranked } from '#rules/games/push-your-luck/view.ts';
import { paintOf } from '../token.tsx';
import { useRoom } from '../use-room.ts';
import { wholePercent, words } from '../words.ts';
import './chance-chart.css';

/** The drawing is in twentieths of an em. */
const perEm = 20;
const letterWidth = 11.5;
const labelHeight = 22;
const longestLabel = 12;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > longestLabel ? `${letters.slice(0, longestLabel - 1).join('')}…` : name;
}

interface ChanceChartProps {
  readonly view: LuckView;
  readonly review: Review;
  /** Only the lines, where the names and chances stand beside it. */
  readonly isBare?: boolean;
}

/** Each player's chance of winning, turn by turn. */
export function ChanceChart({
  view,
  review: { swings, turningPoint },
  isBare = false,
}: ChanceChartProps): JSX.Element {
  const t = words().end;
  const box = useRef<HTMLDivElement>(null);
  const room = useRoom(box);
  const width = Math.max(200, room.width * perEm);
  const height = Math.max(40, room.height * perEm);
  const longestName = Math.max(...view.players.map(({ name }) => shortened(name).length));
  const plot = isBare
    ? { left: 6, right: width - 6, top: 6, bottom: height - 6 }
    : { left: 62, right: width - 30 - letterWidth * longestName, top: 14, bottom: height - 32 };
  // A bare chart has little height, so it spends none on chances that nobody has had.
  const most = isBare
    ? Math.max(...swings.flatMap((chances) => Object.values(chances)), 2 / view.players.length)
    : 1;
  const x = (turn: number): number =>
    plot.left + ((plot.right - plot.left) * turn) / Math.max(isBare ? 10 : 1, swings.length - 1);
  const y = (chance: number): number => plot.bottom - ((plot.bottom - plot.top) * chance) / most;
  const gap = Math.min(labelHeight, (plot.bottom - plot.top) / view.players.length);
  let previous = Number.NEGATIVE_INFINITY;
  const lines = ranked(view).map((player, index) => {
    const last = y(swings.at(-1)?.[player.id] ?? 0);
    previous = Math.min(
      plot.bottom - gap * (view.players.length - 1 - index),
      Math.max(last, previous + gap),
    );
    const points = swings.flatMap(({ [player.id]: chance }, turn) =>
      chance === undefined ? [] : `${x(turn)},${y(chance)}`,
    );
    return { player, points: points.join(' '), last, labelY: previous };
  });

  return (
    <div ref={box} class="luck-chart">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t.chart}>
        {(isBare ? [0] : [0, 0.5, 1]).map((chance) => (
          <g key={chance} class="luck-chart-rule">
            <path d={`M${plot.left} ${y(chance)}H${plot.right}`} />
            {!isBare && (
              <text x={plot.left - 8} y={y(chance) + 5} text-anchor="end">
                {wholePercent(chance)}
              </text>
            )}
          </g>
        ))}
        {!isBare && (
          <text class="luck-chart-rule" x={plot.right} y={plot.bottom + 24} text-anchor="end">
            {t.turns}: {swings.length - 1}
          </text>
        )}
        {lines.reverse().map(({ player, points, last, labelY }) => (
          <g key={player.id} style={{ color: paintOf(player) }}>
            <polyline stroke-width={player.place === 1 && !isBare ? 5 : 2.5} points={points} />
            {!isBare && (
              <>
                {!player.left && (
                  <path class="luck-chart-lead" d={`M${plot.right} ${last}L${plot.right + 14} ${labelY}`} />
                )}
                <text x={plot.right + 18} y={labelY + 5} font-size={gap - 2}>
                  {shortened(player.name)}
                </text>
              </>
            )}
          </g>
        ))}
        {turningPoint && (
          <circle
            class="luck-chart-turning"
            cx={x(turningPoint.at)}
            cy={y(swings[turningPoint.at]?.[turningPoint.winner] ?? 0)}
            r={10}
          />
        )}
      </svg>
    </div>
  );
}
