import type { JSX } from 'preact';
import { openCalendarNext } from '#renderer/club/club-panel.tsx';
import { ShowPayments } from '#renderer/party/door/privacy.tsx';
import { AskedNames } from '#renderer/phones/asked-names.tsx';
import { useLan } from '#renderer/phones/lan.ts';
import { Action } from '#renderer/shared/action.tsx';
import { ask } from '#renderer/shared/outbox.ts';
import { say } from '#renderer/shared/preferences.ts';
import { site } from '#renderer/shared/site.ts';
import { useTopic } from '#renderer/shared/topics.ts';
import { maxNameLength } from '#rules/core/guests.ts';
import { tonight } from '#rules/party/plan/plan.ts';
import { calendarTexts } from '#texts/calendar/index.ts';
import { consoleTexts } from '#texts/console/index.ts';
import { phonesTexts } from '#texts/phones/index.ts';
import { openPanel } from '../panels.tsx';
import { Arrivals } from './arrivals.tsx';
import { calendar, choose, look, plan, setup } from './editing.ts';
import { GameChoice } from './game-choice.tsx';
import { GuestEntry } from './guest-entry.tsx';
import { expectGuest } from './guest-list.ts';
import { openFor } from './needs.ts';
import { Occasion, useShowPlan } from './occasion.tsx';
import { arrived, buyInCents, openDoor } from './opening.ts';
import { PlanBar } from './plan-bar.tsx';
import { Regulars } from './regulars.tsx';
import { Stayers } from './stayers.tsx';
import './setup.css';

function planAhead(): void {
  openCalendarNext();
  openPanel('club');
}

function inviteByPhone(): void {
  openFor('phones');
}

/** Once its door has opened, the guests are the party's. */
function AtTheDoor({ onBack }: SetupScreenProps): JSX.Element {
  const t = say(calendarTexts);
  const goBack = async (): Promise<void> => {
    await openDoor();
    onBack();
  };
  return (
    <section class="card plan-bar">
      <p>{t.doorIsOpen}</p>
      <Action icon="door" onPress={goBack}>
        {t.toTheDoor}
      </Action>
    </section>
  );
}

interface SetupScreenProps {
  /** Shows the open party again. */
  readonly onBack: () => void;
}

export function Setup({ onBack }: SetupScreenProps): JSX.Element | null {
  const t = say(consoleTexts).setup;
  const needsNewer = useTopic('party')?.needsNewer;
  const lan = useLan();
  const hasPlayed = Boolean(useTopic('club')?.parties.length);

  const { id, sponsors, oneOff, party } = plan.value;
  const isPlanned = id !== tonight;
  const { name, colour, picture } = look.value;
  const isDressed = name !== 'felt' || colour || picture || sponsors.length > 0 || oneOff;
  // A first party meets none of this unless its host asks.
  const showsOccasion = hasPlayed || isPlanned || Boolean(isDressed);
  useShowPlan();
  if (!calendar.value) return null;
  if (party)
    return (
      <div class="setup">
        <PlanBar />
        <AtTheDoor onBack={onBack} />
      </div>
    );
  return (
    <div class="setup">
      <div class="setup-bars">
        {site.value && <site.value.Keeping place="setup" />}
        <PlanBar />
      </div>
      <div class="setup-party">
        <section class="card stack">
          <div class="setup-heading">
            <h2>{t.guests}</h2>
            <Stayers />
          </div>
          {needsNewer && (
            <p class="problem" role="alert">
              {t.needsNewer}
            </p>
          )}
          <GuestEntry />
          {plan.value.game !== 'bunco' && lan && (
            <div class="row">
              <Action look="quiet" icon="phone" onPress={inviteByPhone}>
                {say(phonesTexts).asked.invite}
              </Action>
            </div>
          )}
          <AskedNames onAccept={expectGuest} />
          <Arrivals />
          <Regulars />
          {buyInCents.value > 0 && <ShowPayments />}
        </section>
        <Occasion isShown={showsOccasion} />
      </div>
      <section class="card stack setup-game">
        <div class="setup-heading">
          <h2>{t.game}</h2>
          {(showsOccasion || arrived.value.length > 0 || setup.value?.title) && (
            <input
              aria-label={t.title}
              placeholder={t.title}
              maxLength={maxNameLength}
              value={setup.value?.title}
              onInput={({ currentTarget }) => choose({ title: currentTarget.value })}
            />
          )}
        </div>
        <GameChoice />
      </section>
      {!isPlanned && (
        <div class="row setup-extras">
          <Action look="quiet" icon="play" onPress={() => ask('party', { type: 'demo' })}>
            {t.demo}
          </Action>
          {hasPlayed && (
            <Action look="quiet" icon="edit" onPress={planAhead}>
              {t.planAhead}
            </Action>
          )}
          {hasPlayed && (
            <Action look="quiet" icon="book" onPress={() => openPanel('club')}>
              {say(consoleTexts).panels.club}
            </Action>
          )}
        </div>
      )}
    </div>
  );
}
