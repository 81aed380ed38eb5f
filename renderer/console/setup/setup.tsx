import type { JSX } from 'preact';
import { consoleTexts } from '../../../texts/console/index.ts';
import { Icon } from '../../shared/icon.tsx';
import { ask } from '../../shared/outbox.ts';
import { say } from '../../shared/preferences.ts';
import { useTopic } from '../../shared/topics.ts';
import { openPanel } from '../panels.tsx';
import { Arrivals } from './arrivals.tsx';
import { GameChoice } from './game-choice.tsx';
import { GuestEntry } from './guest-entry.tsx';
import { Regulars } from './regulars.tsx';
import './setup.css';

export function Setup(): JSX.Element {
  const t = say(consoleTexts).setup;
  const needsNewer = useTopic('party')?.needsNewer;
  return (
    <div class="setup">
      <section class="card stack">
        <h2>{t.guests}</h2>
        {needsNewer && (
          <p class="problem" role="alert">
            {t.needsNewer}
          </p>
        )}
        <GuestEntry />
        <Arrivals />
        <Regulars />
      </section>
      <section class="card stack">
        <h2>{t.game}</h2>
        <GameChoice />
      </section>
      <div class="row setup-extras">
        <button type="button" class="button quiet" onClick={() => ask('party', { type: 'demo' })}>
          <Icon name="play" /> {t.demo}
        </button>
        <button type="button" class="button quiet" onClick={() => openPanel('tv')}>
          <Icon name="tv" /> {t.testTv}
        </button>
        <button type="button" class="button quiet" onClick={() => openPanel('club')}>
          <Icon name="book" /> {say(consoleTexts).panels.club}
        </button>
      </div>
    </div>
  );
}
