import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#renderer/games/bunco/parts/words.ts';
import { Action } from '#renderer/shared/action.tsx';
import { Dialog } from '#renderer/shared/dialog.tsx';
import { useLazy } from '#renderer/shared/lazy.ts';
import { InMenu, MenuItem } from '#renderer/shared/menu.tsx';
import type { BuncoRules } from '#rules/games/bunco/rule-sets.ts';

const loadLesson = (): Promise<typeof import('../../learn/lesson.tsx')> => import('../../learn/lesson.tsx');

function LazyLesson({ rules }: { readonly rules: BuncoRules }): JSX.Element | null {
  const part = useLazy(loadLesson);
  return part ? <part.Lesson rules={rules} /> : null;
}

/** The lesson is in the menu, and in the way of someone who is about to play among ghosts. */
export function Learn({
  rules,
  isAlone,
}: {
  readonly rules: BuncoRules;
  readonly isAlone: boolean;
}): JSX.Element {
  const t = words().setup;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isAlone && (
        <div class="row">
          <Action look="primary" icon="book" onPress={() => setOpen(true)}>
            {t.learn}
          </Action>
          <p class="hint">{t.alone}</p>
        </div>
      )}
      <InMenu place="game">
        <MenuItem icon="book" label={t.learn} onPress={() => setOpen(true)} />
      </InMenu>
      {isOpen && (
        <Dialog wide title={t.learn} onClose={() => setOpen(false)}>
          <LazyLesson rules={rules} />
        </Dialog>
      )}
    </>
  );
}
