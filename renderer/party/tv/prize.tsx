import type { JSX } from 'preact';
import type { Award } from '../../../rules/bunco/awards.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { Confetti } from '../../celebration/confetti.tsx';
import { Rays } from '../../celebration/rays.tsx';
import { Die } from '../../dice/die.tsx';
import type { SceneProps } from '../../games/bunco/tv/scene.ts';
import { Fit } from '../../shared/fit.tsx';
import { formatMoney } from '../../shared/money.ts';
import { say } from '../../shared/preferences.ts';
import { PrizeNames } from './prize-names.tsx';
import { Trophy } from './trophy.tsx';
import './prize.css';

export function worthOf({ gift, cents }: Award): string {
  return [gift, cents > 0 && formatMoney(cents)].filter(Boolean).join(' + ');
}

function reasonFor({ kind, status, by, count, winners }: Award): string {
  const t = say(tvTexts).prizes;
  if (status === 'unearned') return t.hostDecides;
  if (kind === 'draw' || by === 'host') return '';
  const earned = kind !== 'fuzzy-die' && count !== null && t.earnedBy[kind](count);
  const tie = status === 'open' ? t.tie : by === 'chance' && t.rolledOff;
  return [earned, tie, winners.length > 1 && t.shared(winners.length)].filter(Boolean).join(' · ');
}

interface PrizeProps extends SceneProps {
  readonly award: Award;
  readonly inSuspense: boolean;
}

export function Prize({ award, inSuspense, view, send }: PrizeProps): JSX.Element {
  const t = say(tvTexts).prizes;
  const { kind, status, winners } = award;
  const candidates = view.standings.filter(({ id }) => award.candidates.includes(id));
  return (
    <div class="ceremony prize show-centre" data-suspense={inSuspense}>
      <Rays key={`rays ${kind}`} turning={status === 'won'} />
      <div class="prize-head">
        {kind === 'fuzzy-die' ? <Die face={5} colour="pink" decorative /> : <Trophy />}
        <p>{t.step(view.ceremony ?? 0, view.awards.length)}</p>
        <h1 class="tv-title">{say(commonTexts).prizes[kind]}</h1>
      </div>
      <Fit class="prize-worth display">{worthOf(award)}</Fit>
      <div class="prize-reveal" aria-live="polite">
        {inSuspense && <p class="prize-wait display">{t.goesTo}</p>}
        {status === 'unearned' && <p class="prize-wait display">{t.unearned}</p>}
        {status === 'won' && !inSuspense && <PrizeNames guests={winners} />}
        {status === 'open' && (
          <PrizeNames
            guests={candidates}
            onPick={send && ((guest) => send({ type: 'settle-prize', prize: kind, guest }))}
          />
        )}
      </div>
      <Fit class="prize-reason">{inSuspense ? '' : reasonFor(award)}</Fit>
      {status === 'won' && !inSuspense && <Confetti key={kind} />}
    </div>
  );
}
