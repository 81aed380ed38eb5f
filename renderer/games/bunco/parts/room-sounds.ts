import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomView } from '../../../../rules/bunco/views.ts';
import { awardOnShow, useSuspense } from '../../../party/reveal.ts';
import { useMoments } from '../../../shared/moments.ts';
import { playSound } from '../../../sounds/sounds.ts';
import { fussOver } from './news.ts';

const frameMs = 16;

function useTurning(value: boolean, onTurn: (value: boolean) => void): void {
  const before = useRef(value);
  useLayoutEffect(() => {
    if (value !== before.current) onTurn(value);
    before.current = value;
  }, [value]);
}

/** The sounds of a Bunco night. Give it the held view, so that no sound comes before its dice land. */
export function useRoomSounds(view: RoomView): void {
  let hasFanfare = false;
  useMoments(view.moments, (moment) => {
    // The picture goes first: making the sound takes a millisecond or two.
    if (moment.kind === 'ring') setTimeout(() => playSound('bell'), frameMs);
    else if (moment.kind !== 'throw' && fussOver(moment, view) !== 'none') {
      hasFanfare = true;
      playSound(fussOver(moment, view) === 'takeover' ? 'bunco' : 'baby');
    }
  });
  useTurning(view.ringNow, (ringNow) => {
    if (ringNow && !hasFanfare) playSound('alert');
  });
  useTurning(useSuspense(view), (inSuspense) => {
    if (inSuspense) playSound('drumroll');
    else if (awardOnShow(view)?.status === 'won') playSound('prize');
  });
}
