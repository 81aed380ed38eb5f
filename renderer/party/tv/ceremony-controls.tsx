import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../../rules/bunco/views.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import type { Send } from '../../games/bunco/tv/scene.ts';
import { Control } from '../../shared/control.tsx';
import { useKeys } from '../../shared/keys.ts';
import { say } from '../../shared/preferences.ts';
import { awardOnShow } from '../reveal.ts';
import { nextRollOff, RollOff } from './roll-off.tsx';

export function CeremonyControls({
  view,
  send,
}: {
  readonly view: RoomView;
  readonly send: Send;
}): JSX.Element {
  const t = say(tvTexts).controls;
  const { ceremony, awards, plannedRounds, round } = view;
  const award = awardOnShow(view);
  const rollOff = ceremony === null ? nextRollOff(view) : undefined;
  const [isSettling, setSettling] = useState(false);
  useEffect(() => {
    if (!rollOff) setSettling(false);
  }, [rollOff]);

  const hasNext = ceremony === null || ceremony <= awards.length;
  const nextLabel = rollOff ? t.rollOffs : ceremony === null ? t.prizes : t.next;
  const next = (): unknown =>
    rollOff ? setSettling(true) : send({ type: 'show-prize', shown: (ceremony ?? -1) + 1 });
  const back = (): unknown => send({ type: 'show-prize', shown: ceremony ? ceremony - 1 : null });
  useKeys((key) => {
    if (key === 'arrowright' && hasNext) next();
    if (key === 'arrowleft' && ceremony !== null) back();
    return key === 'arrowright' || key === 'arrowleft';
  });

  return (
    <>
      {hasNext && <Control primary icon="trophy" shortcut="n" label={nextLabel} onPress={next} />}
      {ceremony === null ? (
        <Control
          label={round.number < plannedRounds ? t.playOn : t.anotherSet}
          onPress={() => send({ type: 'play-on', plannedRounds })}
        />
      ) : (
        <Control label={t.back} onPress={back} />
      )}
      {award?.status === 'open' && (
        <Control label={t.rollForThem} onPress={() => send({ type: 'settle-prize', prize: award.kind })} />
      )}
      {isSettling && rollOff && (
        <RollOff award={rollOff} view={view} send={send} onClose={() => setSettling(false)} />
      )}
    </>
  );
}
