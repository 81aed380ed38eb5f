import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BuncoRules } from '../../rules/bunco/rule-sets.ts';
import { seatNumbers } from '../../rules/bunco/seats.ts';
import type { GameName } from '../../rules/game.ts';
import { maxGuests } from '../../rules/guests.ts';
import { buncoConsoleTexts } from '../../texts/bunco-console/index.ts';
import { RuleOptions } from '../games/bunco/parts/rule-options.tsx';
import { RuleSetChoice } from '../games/bunco/parts/rule-set-choice.tsx';
import { Dialog } from '../shared/dialog.tsx';
import { NumberField } from '../shared/number-field.tsx';
import { say } from '../shared/preferences.ts';
import { isBunco, type Occasion, useComingOccasion } from './occasion.ts';
import { Papers } from './papers.tsx';
import { words } from './words.ts';
import '../games/bunco/console/setup/setup-form.css';

function ComingBunco({ usual }: { readonly usual: Occasion<BuncoRules> }): JSX.Element {
  const t = say(buncoConsoleTexts).setup;
  const [rules, setRules] = useState(usual.rules);
  const [tableCount, setTableCount] = useState(usual.tableCount);
  const [showsRules, setShowsRules] = useState(false);
  const close = (): void => setShowsRules(false);
  return (
    <>
      <Papers
        occasion={{ ...usual, rules, tableCount }}
        rulesField={<RuleSetChoice rules={rules} onChange={setRules} onMore={() => setShowsRules(true)} />}
        tablesField={
          <NumberField
            label={words().tableCard.tables}
            value={tableCount}
            least={1}
            most={maxGuests / seatNumbers.length}
            unit={1}
            onChange={setTableCount}
          />
        }
      />
      {showsRules && (
        <Dialog wide title={t.moreRules} onClose={close}>
          <RuleOptions rules={rules} onChange={setRules} />
          <button type="button" class="button primary" onClick={close}>
            {t.done}
          </button>
        </Dialog>
      )}
    </>
  );
}

/** Printing ahead, before any party is open. */
export function ComingParty({ game }: { readonly game: GameName }): JSX.Element | null {
  const occasion = useComingOccasion(game);
  if (!occasion) return null;
  return isBunco(occasion) ? <ComingBunco usual={occasion} /> : <Papers occasion={occasion} />;
}
