import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { feats } from '../../../../../rules/bunco/roll.ts';
import type { BuncoCommand } from '../../../../../rules/bunco/schemas.ts';
import type { GuestRow } from '../../../../../rules/bunco/views.ts';
import { commonTexts } from '../../../../../texts/common/index.ts';
import { Action } from '../../../../shared/action.tsx';
import { Dialog } from '../../../../shared/dialog.tsx';
import { say } from '../../../../shared/preferences.ts';
import { closeDialog, showDialog } from '../open-dialog.ts';
import type { InRoom } from '../room.ts';
import { tableName, words } from '../words.ts';
import { NameForm } from './name-form.tsx';
import { whereIs } from './standings.tsx';

export function GuestDialog({ room, play, guest: row }: InRoom & { readonly guest: GuestRow }): JSX.Element {
  const { guests: t, tables } = words();
  const featNames = say(commonTexts).feats;
  const { id: guest, name } = row;
  const [isLeaving, setIsLeaving] = useState(false);
  const finishWith = (command: BuncoCommand): void => {
    closeDialog();
    void play(command);
  };
  const held = { bunco: row.buncos, baby: row.babyBuncos };
  const facts = [
    whereIs(row, tableName),
    t.record(row.wins, row.losses),
    tables.feats(held.bunco, held.baby),
  ];
  return (
    <Dialog title={name} onClose={closeDialog}>
      <div class="stack guest-dialog">
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
        <div class="winners-pairs">
          {feats.map((feat) => (
            <Action
              key={feat}
              look="primary"
              icon="plus"
              onPress={() => finishWith({ type: 'credit', guest, feat, change: 1 })}
            >
              {featNames[feat]}
            </Action>
          ))}
          {feats.map((feat) => (
            <Action
              key={`take-${feat}`}
              look="quiet"
              icon="minus"
              disabled={held[feat] === 0}
              onPress={() => play({ type: 'credit', guest, feat, change: -1 })}
            >
              {t.takeAway(featNames[feat])}
            </Action>
          ))}
        </div>
        <NameForm
          label={t.name}
          button={t.rename}
          name={name}
          onName={(name) => play({ type: 'rename-guest', guest, name })}
        />
        <div class="winners-pairs">
          <Action
            disabled={!row.seated || room.phase === 'finished'}
            onPress={() => showDialog({ name: 'swap', guest })}
          >
            {t.swap}
          </Action>
          <Action
            icon={row.left ? 'people' : 'ghost'}
            onPress={() =>
              row.left ? finishWith({ type: 'return-guest', guest }) : setIsLeaving(!isLeaving)
            }
          >
            {row.left ? t.bringBack : t.leave}
          </Action>
        </div>
        {isLeaving && (
          <fieldset class="winners-pairs">
            <legend>{t.canWin(name)}</legend>
            {[true, false].map((canWin) => (
              <Action key={canWin} onPress={() => finishWith({ type: 'remove-guest', guest, canWin })}>
                {canWin ? t.leavesCanWin : t.leavesCannotWin}
              </Action>
            ))}
          </fieldset>
        )}
      </div>
    </Dialog>
  );
}
