import type { JSX } from 'preact';
import type { Award } from '../../../rules/bunco/awards.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { Confetti } from '../../celebration/confetti.tsx';
import { Rays } from '../../celebration/rays.tsx';
import type { SceneProps } from '../../games/bunco/tv/scene.ts';
import { Fit } from '../../shared/fit.tsx';
import { say } from '../../shared/preferences.ts';
import { awardOnShow, useSuspense } from '../reveal.ts';
import { Pot } from './pot.tsx';
import { Prize, worthOf } from './prize.tsx';
import { Trophy } from './trophy.tsx';
import './ceremony.css';

const mostNamed = 6;

function winnersOf({ status, winners }: Award): string {
  const t = say(tvTexts).prizes;
  if (status !== 'won') return status === 'open' ? t.toSettle : t.unearned;
  const named = winners.slice(0, mostNamed).map(({ name }) => name);
  return named.join(', ') + (winners.length > mostNamed ? ` ${t.more(winners.length - mostNamed)}` : '');
}

function Opening({ view }: SceneProps): JSX.Element {
  return (
    <div class="ceremony ceremony-opening show-centre">
      <Rays turning />
      <Trophy />
      <h1 class="tv-title">{say(tvTexts).prizes.title}</h1>
      <Pot view={view} />
    </div>
  );
}

function Closing({ view }: SceneProps): JSX.Element {
  const t = say(tvTexts).prizes;
  return (
    <div class="ceremony ceremony-closing show-centre" data-many={view.awards.length > 4}>
      <h1 class="tv-title">{t.thanks}</h1>
      <ul class="plain-list" aria-label={t.closing}>
        {[...view.awards].reverse().map((award) => (
          <li key={award.kind} data-status={award.status}>
            <Fit>{say(commonTexts).prizes[award.kind]}</Fit>
            <Fit class="ceremony-winners display">{winnersOf(award)}</Fit>
            <Fit class="ceremony-worth display">{worthOf(award)}</Fit>
          </li>
        ))}
      </ul>
      <Pot view={view} />
      <Confetti />
    </div>
  );
}

export function Ceremony({ view, send }: SceneProps): JSX.Element {
  const award = awardOnShow(view);
  const inSuspense = useSuspense(view);
  if (award) return <Prize award={award} inSuspense={inSuspense} view={view} send={send} />;
  return view.ceremony === 0 ? <Opening view={view} /> : <Closing view={view} />;
}
