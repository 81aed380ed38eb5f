import type { JSX } from 'preact';
import type { Award } from '../../../rules/bunco/awards.ts';
import type { RoomView } from '../../../rules/bunco/views.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import type { Send } from '../../games/bunco/tv/scene.ts';
import { Control } from '../../shared/control.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { say } from '../../shared/preferences.ts';
import { PrizeNames } from './prize-names.tsx';

/** The largest first, because whoever loses it may yet win a smaller prize or the draw. */
export function nextRollOff({ awards }: RoomView): Award | undefined {
  return [...awards].reverse().find(({ kind, status }) => status === 'open' && kind !== 'draw');
}

interface RollOffProps {
  readonly award: Award;
  readonly view: RoomView;
  readonly send: Send;
  readonly onClose: () => void;
}

/** Settles one tie before the ceremony. */
export function RollOff({ award: { kind, candidates }, view, send, onClose }: RollOffProps): JSX.Element {
  const t = say(tvTexts).controls;
  return (
    <Dialog title={t.whoWonRollOff(say(commonTexts).prizes[kind])} wide onClose={onClose}>
      <div class="roll-off">
        <PrizeNames
          guests={view.standings.filter(({ id }) => candidates.includes(id))}
          onPick={(guest) => send({ type: 'settle-prize', prize: kind, guest })}
        />
        <Control label={t.rollForThem} onPress={() => send({ type: 'settle-prize', prize: kind })} />
      </div>
    </Dialog>
  );
}
