import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commonTexts } from '../../texts/common/index.ts';
import { ruleBookButtonTexts } from '../../texts/rule-book-button/index.ts';
import { Dialog } from '../shared/dialog.tsx';
import { Icon } from '../shared/icon.tsx';
import { say } from '../shared/preferences.ts';
import { LazyRuleBook } from './lazy-rule-book.tsx';
import type { AnyRules } from './rule-book.tsx';

/** Opens the rules of any of the games. They are fetched only then, so it costs a phone next to nothing. */
export function RuleBookButton({ rules }: { readonly rules: AnyRules }): JSX.Element {
  const t = say(ruleBookButtonTexts);
  const [open, setOpen] = useState(false);
  const game = say(commonTexts).games['game' in rules ? rules.game : 'bunco'];
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="book" /> {t.rules}
      </button>
      {open && (
        <Dialog title={t.howToPlay(game)} wide onClose={() => setOpen(false)}>
          <LazyRuleBook rules={rules} />
        </Dialog>
      )}
    </>
  );
}
