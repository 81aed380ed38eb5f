import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { commonTexts } from '../../../texts/common/index.ts';
import type { InRoom } from '../../games/bunco/console/room.ts';
import { words } from '../../games/bunco/console/words.ts';
import { PrintButton } from '../../print/print-button.tsx';
import { Action } from '../../shared/action.tsx';
import { Banner } from '../../shared/banner.tsx';
import { Icon } from '../../shared/icon.tsx';
import { useKeys } from '../../shared/keys.ts';
import { say } from '../../shared/preferences.ts';
import { potWords } from '../plan/pot.tsx';
import { useSuspense } from '../reveal.ts';
import { AwardCard, isTie } from './award-card.tsx';

interface CeremonyProps extends InRoom {
  readonly onNewParty: () => void;
}

/** The host steps through the prizes, and the TV follows. */
export function Ceremony({ room, play, onNewParty }: CeremonyProps): JSX.Element {
  const { ending: t, actions } = words();
  const { awards } = room;
  // Prizes can be dropped from the plan half-way through.
  const shown = Math.min(room.ceremony ?? 0, awards.length + 1);
  const inSuspense = useSuspense(room);
  const isOver = shown > awards.length;
  const coming = awards[shown];
  const back = (): unknown => play({ type: 'show-prize', shown: shown === 0 ? null : shown - 1 });
  const next = (): unknown => isOver || play({ type: 'show-prize', shown: shown + 1 });
  useKeys((key) => {
    const step = { arrowleft: back, arrowright: next }[key];
    step?.();
    return step !== undefined;
  });

  const list = useRef<HTMLDivElement>(null);
  useEffect(
    () => list.current?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' }),
    [shown],
  );

  const during = shown === 0 ? t.opening : t.step(shown, awards.length);
  return (
    <>
      <Banner emblem={<Icon name="trophy" />} title={t.prizes} prompt={isOver ? t.closing : during}>
        <Action look="quiet" onPress={back}>
          {t.back}
        </Action>
        {isOver && <PrintButton />}
        {isOver ? (
          <Action key="new" look="primary" onPress={onNewParty}>
            {actions.newParty}
          </Action>
        ) : (
          <Action key="next" look="primary" icon="next" shortcut="n" onPress={next}>
            {coming ? t.next(say(commonTexts).prizes[coming.kind]) : t.toClosing}
          </Action>
        )}
      </Banner>
      <div ref={list} class="bunco-floor bunco-awards">
        <div class="award-cards">
          {awards.map((award, index) => (
            <AwardCard
              key={award.kind}
              room={room}
              play={play}
              award={award}
              secret={index >= (inSuspense ? shown - 1 : shown) && !isTie(award)}
              current={index === shown - 1}
            />
          ))}
        </div>
        <p class="hint">{potWords(room.pot, room.prizePlan)}</p>
      </div>
    </>
  );
}
