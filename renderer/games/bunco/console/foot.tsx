import type { JSX } from 'preact';
import { commonTexts } from '../../../../texts/common/index.ts';
import { Action } from '../../../shared/action.tsx';
import { say } from '../../../shared/preferences.ts';
import { undoLabel } from '../parts/undo-label.ts';
import { words } from '../parts/words.ts';
import { showDialog } from './open-dialog.ts';
import type { InRoom } from './room.ts';

/** What is at hand all night, always in the same place. */
export function Foot({ room, play }: InRoom): JSX.Element {
  const t = words();
  const common = say(commonTexts);
  const { undo } = room;
  return (
    <div class="row bunco-foot">
      <div class="bunco-undo">
        <Action
          look="quiet"
          icon="undo"
          shortcut="u"
          disabled={!undo}
          onPress={() => undo && play({ type: 'undo', step: undo.step })}
        >
          {undo ? undoLabel(undo, room) : common.undo}
        </Action>
      </div>
      <div class="row bunco-feats">
        <Action icon="plus" shortcut="o" onPress={() => showDialog({ name: 'feat', feat: 'bunco' })}>
          {common.feats.bunco}
        </Action>
        <Action icon="plus" shortcut="y" onPress={() => showDialog({ name: 'feat', feat: 'baby' })}>
          {common.feats.baby}
        </Action>
      </div>
      <Action look="quiet" icon="people" onPress={() => showDialog({ name: 'standings' })}>
        {t.guests.title}
      </Action>
      <Action look="quiet" icon="sliders" onPress={() => showDialog({ name: 'more' })}>
        {t.actions.more}
      </Action>
    </div>
  );
}
