import type { JSX } from 'preact';
import {
  type Pot,
  type Prize,
  type PrizeKind,
  prizeKinds,
  usualShares,
} from '../../../rules/bunco/prize-plan.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { words } from '../../games/bunco/console/words.ts';
import { Check } from '../../shared/check.tsx';
import { say } from '../../shared/preferences.ts';
import { type PlanProps, worthWords } from './pot.tsx';

export function PrizeRows({ plan, pot, onChange }: PlanProps & { readonly pot: Pot }): JSX.Element {
  const t = words().plan;
  const set = (kind: PrizeKind, prize: Prize | undefined): void => {
    const prizes = prizeKinds.flatMap(
      (each) => (each === kind ? prize : plan.prizes.find((old) => old.kind === each)) ?? [],
    );
    onChange({ ...plan, prizes });
  };
  return (
    <div class="prize-rows">
      <div class="hint" aria-hidden="true">
        <span>{t.prize}</span>
        <span>{t.share}</span>
        <span />
        <span>{t.gift}</span>
      </div>
      {prizeKinds.map((kind) => {
        const name = say(commonTexts).prizes[kind];
        const index = plan.prizes.findIndex((each) => each.kind === kind);
        const prize = plan.prizes[index];
        return (
          <div key={kind}>
            <Check
              label={name}
              checked={prize !== undefined}
              onChange={(on) => set(kind, on ? { kind, share: usualShares[kind], gift: '' } : undefined)}
            />
            {prize && (
              <>
                <input
                  inputMode="numeric"
                  aria-label={t.shareOf(name)}
                  placeholder="0"
                  value={prize.share || ''}
                  onInput={({ currentTarget }) => {
                    currentTarget.value = currentTarget.value.replace(/\D/g, '').slice(0, 4);
                    set(kind, { ...prize, share: Number(currentTarget.value) });
                  }}
                />
                <b>{worthWords(pot.prizeCents[index] ?? 0, '')}</b>
                <input
                  aria-label={t.giftOf(name)}
                  placeholder={index === 0 ? t.giftExample : t.gift}
                  maxLength={80}
                  value={prize.gift}
                  onInput={(event) => set(kind, { ...prize, gift: event.currentTarget.value })}
                />
              </>
            )}
          </div>
        );
      })}
    </div>
  );
}
