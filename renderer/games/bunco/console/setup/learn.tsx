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

/** The way into the lesson. Someone who is about to play all alone is told why. */
export function Learn({
  rules,
  guestCount,
}: {
  readonly rules: BuncoRules;
  readonly guestCount: number;
}): JSX.Element {
  const t = words().setup;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {guestCount <= 1 && (
        <div class="row">
          <Action look={guestCount === 0 ? 'quiet' : 'primary'} icon="book" onPress={() => setOpen(true)}>
            {t.learn}
          </Action>
          {guestCount === 1 && <p class="hint">{t.alone}</p>}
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
