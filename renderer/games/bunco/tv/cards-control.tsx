import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../../../rules/bunco/views.ts';
import { buncoConsoleTexts } from '../../../../texts/bunco-console/index.ts';
import { Control } from '../../../shared/control.tsx';
import { Dialog } from '../../../shared/dialog.tsx';
import { say } from '../../../shared/preferences.ts';
import { CardsGrid } from '../parts/cards-grid.tsx';
import type { Send } from './scene.ts';

/** The console's grid of Buncos, so that a host with one display is not led past it to the prizes. */
export function CardsControl({ view, send }: { readonly view: RoomView; readonly send: Send }): JSX.Element {
  const t = say(buncoConsoleTexts).ending;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Control icon="edit" shortcut="o" label={t.cards} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.cardsHint} wide onClose={() => setOpen(false)}>
          <CardsGrid room={view} play={send} />
        </Dialog>
      )}
    </>
  );
}
