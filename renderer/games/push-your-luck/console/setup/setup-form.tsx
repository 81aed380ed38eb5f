import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '#renderer/games/push-your-luck/parts/room.ts';
import { WayChoice } from '#renderer/games/push-your-luck/parts/way-choice.tsx';
import { words } from '#renderer/games/push-your-luck/parts/words.ts';
import { PrizePlanDialog } from '#renderer/party/plan/prize-plan-dialog.tsx';
import { PlanSummary } from '#renderer/party/plan/summary.tsx';
import { words as partyWords } from '#renderer/party/words.ts';
import { MoreRulesButton } from '#renderer/rule-book/more-rules.tsx';
import { SetupOffers } from '#renderer/rule-book/setup-offers.tsx';
import { Action } from '#renderer/shared/action.tsx';
import { Check } from '#renderer/shared/check.tsx';
import type { SetupProps } from '#renderer/shared/game-screens.ts';
import { Icon } from '#renderer/shared/icon.tsx';
import { say } from '#renderer/shared/preferences.ts';
import { withKeys } from '#rules/core/names.ts';
import { luckCounts } from '#rules/games/push-your-luck/counts.ts';
import { linedUp } from '#rules/games/push-your-luck/line-up.ts';
import { computerStyles, fewestPlayers, mostPlayers } from '#rules/games/push-your-luck/state.ts';
import type { LuckRules } from '#rules/games/push-your-luck/variants/variants.ts';
import { commonTexts } from '#texts/common/index.ts';
import { Handicaps } from '../handicaps.tsx';
import { BlistersTrails } from './blisters-options.tsx';
import { Family, withRules } from './family.tsx';
import { FarkleRuleSets } from './farkle-options.tsx';
import { LuckMoreRules } from './more-rules.tsx';
import './setup-form.css';

type Props = SetupProps<Setup>;

function Computers({ computers, onComputers }: Pick<Props, 'computers' | 'onComputers'>): JSX.Element {
  const t = words();
  return (
    <div class="row luck-entrants">
      {computerStyles.map((computer) => (
        <button
          key={computer}
          type="button"
          class="button"
          onClick={() => onComputers([...computers, { name: t.players.computerNames[computer], computer }])}
        >
          {t.players.addComputer[computer]}
        </button>
      ))}
      {withKeys(computers).map(({ key, name }, place) => (
        <button
          key={key}
          type="button"
          class="button quiet"
          aria-label={t.setup.remove(name)}
          onClick={() => onComputers(computers.filter((_, other) => other !== place))}
        >
          {name} <Icon name="close" />
        </button>
      ))}
    </div>
  );
}

interface OrderProps {
  readonly players: readonly { readonly key: string; readonly name: string }[];
  readonly onChange: (order: string[]) => void;
}

function Order({ players, onChange }: OrderProps): JSX.Element {
  const t = words().setup;
  const moveEarlier = (index: number): void => {
    const keys = players.map(({ key }) => key);
    keys.splice(Math.max(0, index - 1), 0, ...keys.splice(index, 1));
    onChange(keys);
  };
  return (
    <fieldset class="row luck-entrants">
      <legend>{t.order}</legend>
      {players.map(({ key, name }, index) => (
        <button
          key={key}
          type="button"
          class="button"
          title={t.earlier(name)}
          onClick={() => moveEarlier(index)}
        >
          {index + 1}. {name}
        </button>
      ))}
    </fieldset>
  );
}

export function SetupForm({
  setup,
  guests,
  computers,
  isAhead,
  paidCents,
  onChange: change,
  onComputers,
  onOpen,
}: Props): JSX.Element {
  const t = words().setup;
  const { rules, lineUp, prizePlan } = setup;
  const players = linedUp([...guests, ...computers], lineUp);
  const shown = players.slice(0, mostPlayers);
  const [open, setOpen] = useState<'rules' | 'prizes' | null>(null);
  const close = (): void => setOpen(null);
  const people = guests.length;
  const setRules = (changed: LuckRules): void => change(withRules(lineUp, rules, changed));
  const problem =
    (players.length < fewestPlayers && t.tooFew) || (players.length > mostPlayers && t.tooMany(mostPlayers));
  return (
    <>
      <form
        class="stack luck-setup"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isAhead) onOpen();
        }}
      >
        <WayChoice way={setup.way} onChange={(way) => change({ way, wayIsChosen: true })} />
        {rules.game === 'farkle' ? (
          <FarkleRuleSets rules={rules} onChange={setRules} />
        ) : (
          <BlistersTrails rules={rules} onChange={setRules} />
        )}
        <Family rules={rules} lineUp={lineUp} players={shown} onChange={change} />
        <Computers computers={computers} onComputers={onComputers} />
        {prizePlan.prizes.length > 0 && (
          <PlanSummary plan={prizePlan} guestCount={people} paidCents={paidCents} />
        )}
        <details
          // A value out of range must be seen, or the form would stop without saying why.
          onInvalidCapture={({ currentTarget }) => {
            currentTarget.open = true;
          }}
        >
          <summary>{t.more}</summary>
          <div class="stack">
            <Order players={shown} onChange={(order) => change({ lineUp: { ...lineUp, order } })} />
            <Check label={t.coach} checked={setup.coach} onChange={(coach) => change({ coach })} />
            {rules.game === 'farkle' && (
              <Check
                label={t.throwToStart}
                checked={setup.throwToStart}
                onChange={(throwToStart) => change({ throwToStart })}
              />
            )}
            <Action icon="trophy" onPress={() => setOpen('prizes')}>
              {partyWords().plan.change}
            </Action>
            {players.length > 0 && <h3>{words().players.handicaps}</h3>}
            <Handicaps
              rules={rules}
              players={shown}
              onChange={(key, handicap) =>
                change({ lineUp: { ...lineUp, handicaps: { ...lineUp.handicaps, [key]: handicap } } })
              }
            />
          </div>
        </details>
        <div class="luck-start">
          {problem && <p class="hint">{problem}</p>}
          {!isAhead && (
            <button type="submit" class="button primary" disabled={Boolean(problem)}>
              {t.start(say(commonTexts).games[rules.game])}
            </button>
          )}
          <MoreRulesButton onPress={() => setOpen('rules')} />
        </div>
      </form>
      <SetupOffers onOpen={setOpen} />
      {open === 'rules' && <LuckMoreRules rules={rules} onChange={setRules} onClose={close} />}
      {open === 'prizes' && (
        <PrizePlanDialog
          plan={prizePlan}
          counts={luckCounts}
          guestCount={people}
          onSave={(plan) => change({ prizePlan: plan })}
          onClose={close}
        />
      )}
    </>
  );
}
