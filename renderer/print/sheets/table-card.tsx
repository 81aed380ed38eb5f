import type { JSX } from 'preact';
import { destinations } from '../../../rules/bunco/rotation.ts';
import { type BuncoRules, winningScore } from '../../../rules/bunco/rule-sets.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { QrCode } from '../../phones/qr-code.tsx';
import { say } from '../../shared/preferences.ts';
import type { Occasion } from '../occasion.ts';
import { words } from '../words.ts';
import { countTo, onPages } from './pages.tsx';
import { goalInBrief, Scoring } from './scoring.tsx';
import './table-card.css';

interface MovesProps {
  readonly rules: BuncoRules;
  readonly table: number;
  readonly tableCount: number;
}

function Moves({ rules, table, tableCount }: MovesProps): JSX.Element {
  const t = words().tableCard;
  const next = destinations(table, tableCount, rules);
  const bell = (rules.autoRing ? t.autoRing : t.ring)(winningScore);
  return (
    <>
      <div class="paper-table-number">
        <p class="display">{table === 1 ? say(commonTexts).headTable : t.table}</p>
        <b class="display" data-digits={String(table).length}>
          {table}
        </b>
      </div>
      <div class="paper-table-moves">
        <p>{table === 1 ? bell : t.playOn}</p>
        {(['winners', 'losers'] as const).map((side) => (
          <p key={side} class="paper-table-move">
            <b>{t.sides[side]}</b>{' '}
            <span class="display">{next[side] === table ? t.stay : t.goTo(next[side])}</span>
          </p>
        ))}
        <p>{rules.keepPartners ? t.keepPartners : t.newPartners}</p>
      </div>
    </>
  );
}

interface TableCardProps {
  readonly occasion: Occasion;
  readonly table: number;
  /** The far side of a card that is folded to stand up. */
  readonly upsideDown: boolean;
}

function TableCard({ occasion, table, upsideDown }: TableCardProps): JSX.Element {
  const t = words().tableCard;
  const { rules, title, tableCount, links } = occasion;
  const link = links[table - 1];
  return (
    <div class="paper-card paper-table" data-upside-down={upsideDown}>
      <div class="paper-table-top">
        {'game' in rules ? (
          <div class="paper-table-game">
            <p class="display">{say(commonTexts).games[rules.game]}</p>
            <p>{goalInBrief(rules)}</p>
          </div>
        ) : (
          <Moves rules={rules} table={table} tableCount={tableCount} />
        )}
        {link && (
          <div class="paper-table-code">
            <QrCode link={link} label={t.scan} />
            <p>{t.scan}</p>
          </div>
        )}
      </div>
      <Scoring rules={rules} />
      <p class="paper-title">
        {[title, tableCount > 1 && t.outOf(table, tableCount)].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}

export function tableCards(occasion: Occasion, standing: boolean): JSX.Element[] {
  const sides = standing ? [true, false] : [false];
  const cards = countTo(occasion.tableCount).flatMap((table) =>
    sides.map((upsideDown) => (
      <TableCard key={`${table}/${upsideDown}`} occasion={occasion} table={table} upsideDown={upsideDown} />
    )),
  );
  return onPages(cards, 2);
}
