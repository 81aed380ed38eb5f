import type { JSX } from 'preact';
import type { RoomView } from '../../../rules/bunco/views.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { Die } from '../../dice/die.tsx';
import { playerName } from '../../shared/bunco-names.ts';
import { say } from '../../shared/preferences.ts';
import { Fit } from '../fit.tsx';
import { usePage } from '../pages.ts';
import { Leaders } from './leaders.tsx';
import { Pot } from './pot.tsx';
import { mostCards } from './scene.ts';
import { Trophy } from './trophy.tsx';
import { WhatScores } from './what-scores.tsx';
import './side.css';

const mostRows = 14;

function Standings({ view }: { readonly view: RoomView }): JSX.Element {
  // A big night's seats are turning pages already, so it shows only its leaders.
  const guests = view.tables.length > mostCards ? view.standings.slice(0, mostRows) : view.standings;
  return <Leaders guests={usePage(guests, mostRows).items} />;
}

/** The narrow column beside the stage. */
export function Side({ view }: { readonly view: RoomView }): JSX.Element {
  const t = say(tvTexts);
  const { phase, round, fuzzyDie } = view;
  const isFinished = phase === 'finished';
  const isNew = phase === 'seating' && round.number === 1;
  return (
    <div class="show-side">
      {!isFinished && <h2>{isNew ? t.playing.scoring : t.standings.title}</h2>}
      <div class="show-side-main">
        {isFinished ? <Trophy /> : isNew ? <WhatScores view={view} /> : <Standings view={view} />}
      </div>
      {(isFinished || isNew) && <Pot view={view} />}
      {fuzzyDie && (
        <p class="fuzzy-die">
          <Die face={5} colour="pink" decorative />
          <span>{t.standings.fuzzyDie}</span>
          <Fit class="display">{playerName(fuzzyDie)}</Fit>
        </p>
      )}
    </div>
  );
}
