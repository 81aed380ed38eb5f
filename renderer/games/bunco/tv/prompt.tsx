import type { JSX } from 'preact';
import { scoreToRing } from '../../../../rules/bunco/rule-sets.ts';
import { tvTexts } from '../../../../texts/tv/index.ts';
import { BrassBell } from '../../../shared/brass-bell.tsx';
import { Fit } from '../../../shared/fit.tsx';
import { say } from '../../../shared/preferences.ts';
import type { Room } from '../parts/room.ts';
import { mostTallCards, sceneOf } from './scene.ts';
import { ScoreKeeperMark } from './seat-tags.tsx';
import { owedWords } from './table-news.ts';

function promptFor(view: Room): string | null {
  const t = say(tvTexts);
  switch (sceneOf(view)) {
    case 'seating':
      return t.seating.ringToStart;
    case 'playing': {
      if (view.endsAt !== null) return t.playing.clockEnds;
      const score = scoreToRing(view.rules);
      if (score === null) return t.playing.bellEnds;
      return view.ringNow && view.tables.length > 1 ? t.playing.rollOn : t.playing.headRings(score);
    }
    case 'scoring':
      return `${view.rules.everyoneRolls && !view.movedOn ? `${t.playing.everyoneRolls} ` : ''}${owedWords(view.tables)}`;
    default:
      return null;
  }
}

/** The line along the bottom, which says what the room is waiting for. */
export function Prompt({ view }: { readonly view: Room }): JSX.Element | null {
  const prompt = promptFor(view);
  if (!prompt) return null;
  return (
    <p class="tv-foot show-prompt">
      <BrassBell />
      <Fit>{prompt}</Fit>
      {sceneOf(view) === 'seating' && view.tables.length > mostTallCards && (
        <span class="show-key">
          <ScoreKeeperMark />
        </span>
      )}
    </p>
  );
}
