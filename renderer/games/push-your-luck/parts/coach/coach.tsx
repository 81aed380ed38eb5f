import type { JSX } from 'preact';
import { figure } from '#renderer/shared/money.ts';
import type { Situation } from '#rules/games/push-your-luck/coach/advice.ts';
import type { CoachView } from '#rules/protocol/coach.ts';
import { DiceRow } from '../dice-row.tsx';
import type { Table } from '../use-table.ts';
import { percent, wholePercent, words } from '../words.ts';
import './coach.css';

interface CoachProps {
  readonly table: Table;
  readonly situation: Situation;
}

type Option = NonNullable<CoachView['advice']>['options'][number];

function BestMove({ table, situation, best }: CoachProps & { readonly best: Option }): JSX.Element {
  const t = words().coach;
  if (!situation.thrown)
    return <>{best.move === 'take-over' ? t.takeOver : t.throw(table.view.rules.dice)}</>;
  if (table.view.game === 'blisters' || situation.triesLeft)
    return <>{best.move === 'bank' ? t.only.bank : t.only.throw}</>;
  const kept = situation.thrown.filter(({ slot }) => best.keep.includes(slot));
  return (
    <>
      {t.keep} <DiceRow rules={table.view.rules} dice={kept} />{' '}
      {best.move === 'bank' ? t.thenBank : t.thenThrow}
    </>
  );
}

export function Coach({
  table,
  situation,
  coach,
}: CoachProps & { readonly coach: CoachView | undefined }): JSX.Element {
  const t = words().coach;
  const advice = coach?.step === table.view.step ? coach.advice : null;
  const options = advice?.options ?? [];
  const [best] = options;
  const throwingWith = (keep: readonly number[]): Option | undefined =>
    options.find(
      (option) =>
        option.move !== 'bank' &&
        option.keep.length === keep.length &&
        keep.every((slot) => option.keep.includes(slot)),
    );
  // The risk that matters is that of the player's own choice, once there is one.
  const risky = throwingWith(table.picked.length > 0 ? table.picked : (best?.keep ?? []));
  return (
    <section class="luck-coach card" aria-label={t.title} aria-live="polite">
      <p class="hint">
        <b class="display">{t.title}</b> {advice && advice.aim !== 'endless' && t.aims[advice.aim]}
      </p>
      {advice?.aim === 'endless' && <p>{t.endless}</p>}
      {best && (
        <>
          <p class="luck-advice">
            <BestMove table={table} situation={situation} best={best} />
          </p>
          <p>
            {advice?.aim === 'win' &&
              (coach?.basis === 'exact' ? t.win(percent(best.win)) : t.winEstimate(wholePercent(best.win)))}
            {advice?.aim === 'lead' && t.lead(percent(best.lead))}
            {advice?.aim === 'mean' &&
              t.mean(figure(best.mean, best.mean < 100 && best.move !== 'bank' ? 1 : 0))}
          </p>
          {risky && <p>{t.risk[table.view.game](risky.dice, percent(risky.bust))}</p>}
          {coach?.basis === 'solving' && <p class="hint">{t.solving}</p>}
        </>
      )}
    </section>
  );
}
