import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AwardCard, isTie } from '../../../../party/console/award-card.tsx';
import { Ceremony } from '../../../../party/console/ceremony.tsx';
import { Action } from '../../../../shared/action.tsx';
import { Banner } from '../../../../shared/banner.tsx';
import { Icon } from '../../../../shared/icon.tsx';
import { CardsGrid } from '../../parts/cards-grid.tsx';
import { Standings } from '../guests/standings.tsx';
import { showDialog } from '../open-dialog.ts';
import type { InRoom } from '../room.ts';
import { words } from '../words.ts';
import './ending.css';

function WhatNext({ room, play, onPrizes }: InRoom & { readonly onPrizes: () => void }): JSX.Element {
  const { ending: t, actions, banner } = words();
  const { plannedRounds, resume } = room;
  const takeBreak = async (): Promise<void> => {
    const { problem } = await play({ type: 'play-on', plannedRounds });
    if (!problem) await play({ type: 'set-break', onBreak: true });
  };
  const prompt = resume?.early ? `${banner.endedEarly} ${t.whatNext}` : t.whatNext;
  return (
    <>
      <Banner emblem={<Icon name="trophy" />} title={t.title} prompt={prompt}>
        {resume?.early && (
          <Action onPress={() => play({ type: 'resume-round', round: resume.round })}>
            {actions.resume}
          </Action>
        )}
        <Action onPress={() => play({ type: 'play-on', plannedRounds })}>
          {room.round.number < plannedRounds ? actions.playOn : actions.anotherSet}
        </Action>
        <Action onPress={takeBreak}>{actions.takeBreak}</Action>
        <Action look="primary" icon="next" shortcut="n" onPress={onPrizes}>
          {actions.toPrizes}
        </Action>
      </Banner>
      <div class="bunco-floor">
        <div class="card ending-standings">
          <Standings room={room} />
        </div>
      </div>
    </>
  );
}

/** After the last round: play on or not, the Buncos from the cards, any roll-offs, and the prizes. */
export function Ending(props: InRoom & { readonly onNewParty: () => void }): JSX.Element {
  const { room, play } = props;
  const { ending: t, plan } = words();
  // A night that was finished early has been asked what comes next already.
  const [step, setStep] = useState<'what-next' | 'cards' | 'roll-offs'>(
    room.round.number < room.plannedRounds ? 'cards' : 'what-next',
  );
  if (room.ceremony !== null) return <Ceremony {...props} />;
  if (step === 'what-next') return <WhatNext room={room} play={play} onPrizes={() => setStep('cards')} />;

  // Ties go first: who loses a roll-off can change who gets a smaller prize, or is in the draw.
  const hasTies = room.awards.some(isTie);
  const start = (): unknown => play({ type: 'show-prize', shown: 0 });
  if (step === 'roll-offs') {
    return (
      <>
        <Banner
          emblem={<Icon name="trophy" />}
          title={t.rollOffs}
          prompt={hasTies ? t.rollOffsHint : t.allSettled}
        >
          <Action look="quiet" onPress={() => setStep('cards')}>
            {t.back}
          </Action>
          <Action look={hasTies ? 'quiet' : 'primary'} icon="next" shortcut="n" onPress={start}>
            {t.start}
          </Action>
        </Banner>
        <div class="bunco-floor bunco-awards">
          <div class="award-cards">
            {room.awards
              .filter(({ kind, by }) => kind !== 'draw' && by === 'chance')
              .map((award) => (
                <AwardCard key={award.kind} room={room} play={play} award={award} />
              ))}
          </div>
        </div>
      </>
    );
  }
  return (
    <>
      <Banner emblem={<Icon name="edit" />} title={t.cards} prompt={t.cardsHint}>
        <Action look="quiet" onPress={() => setStep('what-next')}>
          {t.back}
        </Action>
        <Action onPress={() => showDialog({ name: 'prize-plan' })}>{plan.change}</Action>
        <Action
          look="primary"
          icon="next"
          shortcut="n"
          onPress={hasTies ? () => setStep('roll-offs') : start}
        >
          {hasTies ? t.toRollOffs : t.start}
        </Action>
      </Banner>
      <div class="bunco-floor">
        <CardsGrid room={room} play={play} />
      </div>
    </>
  );
}
