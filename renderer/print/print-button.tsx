import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { consoleTexts } from '../../texts/console/index.ts';
import { pass } from '../shared/connection.ts';
import { Dialog } from '../shared/dialog.tsx';
import { Icon } from '../shared/icon.tsx';
import { say } from '../shared/preferences.ts';
import { PrintPanel } from './print-panel.tsx';

/** For a game's last screen. The host's phone shows that screen too, but files are for the laptop alone. */
export function PrintButton(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const title = say(consoleTexts).panels.print;
  if (pass.value?.kind !== 'laptop') return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="print" /> {title}
      </button>
      {isOpen && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <PrintPanel />
        </Dialog>
      )}
    </>
  );
}
