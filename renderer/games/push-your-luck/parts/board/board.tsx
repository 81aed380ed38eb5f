import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useSize } from '#renderer/dice/use-size.ts';
import { useFresh } from '#renderer/shared/fresh.ts';
import { ChanceChart } from '../coach/chance-chart.tsx';
import { Coach } from '../coach/coach.tsx';
import { useCoach, useReview } from '../coach/use-coach.ts';
import { Controls } from '../controls/controls.tsx';
import { Finale } from '../finale/finale.tsx';
import type { Table } from '../use-table.ts';
import { words } from '../words.ts';
import { Felt } from './felt.tsx';
import { Race } from './race.tsx';
import { Splash } from './splash.tsx';
import { Stake } from './stake.tsx';
import { StartingThrows } from './starting-throws.tsx';
import { Trail } from './trail.tsx';
import { TurnHeading } from './turn-heading.tsx';
import './board.css';
import './narrow.css';

interface BoardProps {
  readonly table: Table;
  readonly screen: 'console' | 'tv' | 'phone';
  /** Whether moves can ever be made here. */
  readonly interactive: boolean;
  /** Whose phone it is. */
  readonly guest?: number | null;
  /** The screen's own buttons. */
  readonly children?: ComponentChildren;
}

function Stage({ table, interactive, guest = null }: BoardProps): JSX.Element {
  const t = words().starting;
  const { view, newestThrow } = table;
  const isLevel = (view.starting?.rounds.length ?? 0) > 1;
  return (
    <div class="luck-stage" data-step={view.step}>
      {view.phase === 'starting' ? (
        <div class="luck-heading">
          <h2>{t.title}</h2>
          <p class="luck-prompt" aria-live="polite">
            {isLevel ? t.level : t.highest}
          </p>
        </div>
      ) : (
        <TurnHeading table={table} guest={guest} />
      )}
      <div class="luck-table">
        {/* The tray stays beneath, so that the first throw is seen to roll. */}
        <Felt table={table} covered={view.starting !== null && !newestThrow} />
        {view.starting && !newestThrow && (
          <StartingThrows table={table} mayName={interactive && guest === null} />
        )}
      </div>
      {view.phase === 'playing' && (view.way !== 'totals' || table.open) && <Stake table={table} />}
      {interactive && <Controls table={table} />}
      <Splash view={view} />
    </div>
  );
}

function Swings({ table }: { readonly table: Table }): JSX.Element {
  const review = useReview(table);
  return (
    <div class="luck-live-swings">
      {review && review.swings.length > 1 && (
        <ChanceChart view={table.view} review={{ ...review, turningPoint: null }} isBare />
      )}
    </div>
  );
}

const narrowerThanPx = 760;
/** With more players, their lanes need the room. */
const mostCharted = { farkle: 5, blisters: 2 };

/** The game as the console, the TV and a phone all show it. */
export function Board(props: BoardProps): JSX.Element {
  const { table, screen, children } = props;
  const { view } = table;
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const narrow = screen === 'phone' || (screen === 'console' && width > 0 && width < narrowerThanPx);
  const fresh = useFresh(view.phase);
  const coach = useCoach(table);
  return (
    <div
      ref={box}
      class={`luck-board ${narrow ? 'luck-narrow' : ''} ${fresh}`}
      data-screen={screen}
      data-trail={view.game === 'blisters' && view.phase !== 'finished'}
      data-crowd={view.players.length > 8}
    >
      {view.phase === 'finished' ? (
        <Finale table={table} isTv={screen === 'tv'}>
          {children}
        </Finale>
      ) : (
        <>
          {view.game === 'blisters' && <Trail view={view} />}
          <Stage {...props} />
          <div class="luck-side">
            <Race view={view} coach={coach}>
              {screen === 'tv' && view.coach && view.players.length <= mostCharted[view.game] && (
                <Swings table={table} />
              )}
            </Race>
            {view.coach && view.way !== 'totals' && view.situation && (
              <Coach table={table} situation={view.situation} coach={coach} />
            )}
            {children}
          </div>
        </>
      )}
    </div>
  );
}
