import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { DiceTray } from '#renderer/dice/dice-tray.tsx';
import { useHeldView } from '#renderer/dice/held-view.ts';
import { say } from '#renderer/shared/preferences.ts';
import { Shortcut } from '#renderer/shared/shortcut.tsx';
import { playSound } from '#renderer/sounds/sounds.ts';
import { unbiased } from '#rules/core/random.ts';
import type { Beat } from '#rules/games/bunco/learning.ts';
import { lessonIn, roundsToLearn } from '#rules/games/bunco/learning.ts';
import { scoringDice } from '#rules/games/bunco/roll.ts';
import type { BuncoRules } from '#rules/games/bunco/rule-sets.ts';
import { teamNumbers } from '#rules/games/bunco/seats.ts';
import type { TableView } from '#rules/games/bunco/views.ts';
import { learnTexts } from '#texts/learn/index.ts';
import { TeamMark } from '../parts/team-mark.tsx';
import { lineFor } from './lines.ts';
import '../parts/dice-table.css';
import './lesson.css';

/** Time to read a roll's line once its dice are down, and for each further one. */
const pauseMs = { line: 2200, bell: 4000 };

function Seats({ table }: { readonly table: TableView }): JSX.Element {
  return (
    <div class="rollers">
      {teamNumbers.map((team) => (
        <div key={team} class="rollers-team" data-team={team}>
          <TeamMark team={team} />
          {table.teams[team].seats.map((seat) => (
            <p key={seat} class="lesson-player" aria-current={table.roller === seat}>
              {table.seats[seat].name}
            </p>
          ))}
          <p class="display rollers-score">{table.teams[team].score}</p>
        </div>
      ))}
    </div>
  );
}

function soundOf({ told }: Beat): void {
  if (told.some(({ kind }) => kind === 'started' || kind === 'rang')) playSound('bell');
  else if (told.some((each) => each.kind === 'called' || (each.kind === 'rolled' && each.points > 0)))
    playSound('score');
}

/** A few rounds against computers, with each roll and each move explained. */
export function Lesson({ rules }: { readonly rules: BuncoRules }): JSX.Element {
  const t = say(learnTexts);
  const begin = (): ReturnType<typeof lessonIn> =>
    lessonIn(
      rules,
      t.you,
      unbiased(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0),
    );
  const [lesson, setLesson] = useState(begin);
  const [{ newest, throwId }, setNewest] = useState(() => ({ newest: lesson.next().value, throwId: 0 }));
  const [beat, landing] = useHeldView(newest, throwId);
  const isRolling = beat !== newest;
  const goOn = (): void => {
    if (isRolling) return;
    const going = beat.awaits === 'again' ? begin() : lesson;
    const next = going.next().value;
    setLesson(going);
    setNewest({ newest: next, throwId: throwId + Number(next.told.some(({ kind }) => kind === 'rolled')) });
  };
  useEffect(() => soundOf(beat), [beat]);
  useEffect(() => {
    const wait = beat.told.reduce(
      (sum, { kind }) => sum + (kind === 'rolled' ? pauseMs.line : pauseMs.bell),
      0,
    );
    const timer = beat.awaits || isRolling ? undefined : setTimeout(goOn, wait);
    return () => clearTimeout(timer);
  }, [beat, isRolling]);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);

  const { round, table, other, told, awaits } = beat;
  const { faces, roll } = newest.table.lastRoll ?? {};
  const thrown = faces && {
    id: throwId,
    faces,
    lit: scoringDice(faces, round.target, roll ?? 'miss'),
    celebrate: roll === 'bunco',
  };
  return (
    <div class="lesson">
      <div class="stack">
        <h3>{t.round(round.number, roundsToLearn, round.target)}</h3>
        <p>{t.at(table.number)}</p>
        <Seats table={table} />
        <p class="hint">{t.elsewhere(other.number, other.teams.map(({ score }) => score).join('–'))}</p>
      </div>
      <div class="lesson-dice">
        <DiceTray roll={thrown ?? null} landing={landing} />
      </div>
      <p class="lesson-line" role="status">
        {told.map((each) => lineFor(each, beat, rules)).join(' ')}
      </p>
      <button
        ref={button}
        type="button"
        class={awaits ? 'button primary' : 'button'}
        aria-disabled={isRolling}
        onClick={goOn}
      >
        {t.moves[awaits ?? 'next']} <Shortcut name="r" />
      </button>
    </div>
  );
}
