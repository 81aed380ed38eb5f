import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BuncoRules } from '../../rules/bunco/rule-sets.ts';
import { maxGuests } from '../../rules/guests.ts';
import type { LuckRules } from '../../rules/push-your-luck/variants.ts';
import { scoreCards } from '../games/bunco/print/score-card.tsx';
import { scoreSheets } from '../games/push-your-luck/print/score-sheet.tsx';
import { Check } from '../shared/check.tsx';
import { NumberField } from '../shared/number-field.tsx';
import { isBunco, type Occasion } from './occasion.ts';
import { Printer } from './printer.tsx';
import { tableCards } from './sheets/table-card.tsx';
import { words } from './words.ts';

interface OrderProps<Rules = Occasion['rules']> {
  readonly occasion: Occasion<Rules>;
  readonly children?: ComponentChildren;
}

const usualGuestCount = 12;

export function ScoreCardsOrder({ occasion, children }: OrderProps<BuncoRules>): JSX.Element {
  const t = words().scoreCard;
  const { guests } = occasion;
  const [named, setNamed] = useState(guests.length > 0);
  const [askedBlanks, setBlanks] = useState<number>();
  const blanks = askedBlanks ?? (named ? 0 : guests.length || usualGuestCount);
  return (
    <Printer about={t.about} pages={scoreCards({ ...occasion, guests: named ? guests : [] }, blanks)}>
      {children}
      {guests.length > 0 && <Check label={t.named(guests.length)} checked={named} onChange={setNamed} />}
      <NumberField label={t.blanks} value={blanks} most={maxGuests} unit={1} onChange={setBlanks} />
    </Printer>
  );
}

export function TableCardsOrder({ occasion, children }: OrderProps): JSX.Element {
  const t = words().tableCard;
  const [standing, setStanding] = useState(false);
  return (
    <Printer about={isBunco(occasion) ? t.about : t.aboutOneTable} pages={tableCards(occasion, standing)}>
      {children}
      <Check label={t.standing} checked={standing} onChange={setStanding} />
      <p class="hint">{occasion.links.length > 0 ? t.codes : t.noCodes}</p>
    </Printer>
  );
}

export function ScoreSheetOrder({ occasion }: OrderProps<LuckRules>): JSX.Element {
  const t = words().scoreSheet;
  const [named, setNamed] = useState(true);
  return (
    <Printer about={t.about} pages={scoreSheets(named ? occasion : { ...occasion, guests: [] })}>
      {occasion.guests.length > 0 && <Check label={t.named} checked={named} onChange={setNamed} />}
    </Printer>
  );
}
