import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LuckSetup } from '../../../../../rules/push-your-luck/game.ts';
import { computerStyles, fewestPlayers, mostPlayers } from '../../../../../rules/push-your-luck/state.ts';
import type { LuckRules } from '../../../../../rules/push-your-luck/variants.ts';
import { commonTexts } from '../../../../../texts/common/index.ts';
import { RuleBookButton } from '../../../../rule-book/rule-book-button.tsx';
import { Check } from '../../../../shared/check.tsx';
import type { SetupProps } from '../../../../shared/game-screens.ts';
import { Icon } from '../../../../shared/icon.tsx';
import { say } from '../../../../shared/preferences.ts';
import { WayChoice } from '../../parts/way-choice.tsx';
import { words } from '../../parts/words.ts';
import { BlistersDice, BlistersTrails } from './blisters-options.tsx';
import { FarkleRuleSets, FarkleValues } from './farkle-options.tsx';
import { type LineUp, useLineUp } from './use-line-up.ts';
import './setup-form.css';

function Computers({ lineUp }: { readonly lineUp: LineUp }): JSX.Element {
  const t = words();
  return (
    <div class="row luck-entrants">
      {computerStyles.map((style) => (
        <button key={style} type="button" class="button" onClick={() => lineUp.addComputer(style)}>
          {t.players.addComputer[style]}
        </button>
      ))}
      {lineUp.entrants
        .filter(({ computer }) => computer)
        .map(({ key, name }) => (
          <button
            key={key}
            type="button"
            class="button quiet"
            aria-label={t.setup.remove(name)}
            onClick={() => lineUp.removeComputer(key)}
          >
            {name} <Icon name="close" />
          </button>
        ))}
    </div>
  );
}

function Order({ lineUp }: { readonly lineUp: LineUp }): JSX.Element {
  const t = words().setup;
  return (
    <fieldset class="row luck-entrants">
      <legend>{t.order}</legend>
      {lineUp.entrants.slice(0, mostPlayers).map(({ key, name }, index) => (
        <button
          key={key}
          type="button"
          class="button"
          title={t.earlier(name)}
          onClick={() => lineUp.moveEarlier(index)}
        >
          {index + 1}. {name}
        </button>
      ))}
    </fieldset>
  );
}

export function SetupForm({
  guests,
  last,
  onOpen,
  usual,
}: SetupProps<LuckSetup> & { readonly usual: LuckRules }): JSX.Element {
  const t = words().setup;
  const [changes, setChanges] = useState<Partial<LuckSetup>>({});
  const change = (more: Partial<LuckSetup>): void => setChanges((before) => ({ ...before, ...more }));
  const lineUp = useLineUp(guests);
  const setup: LuckSetup = {
    rules: usual,
    way: 'virtual',
    coach: false,
    throwToStart: usual.game === 'farkle',
    ...last,
    ...changes,
    title: '',
    players: lineUp.entrants.map(({ name, computer }) => ({ name, computer })),
  };
  const { rules, players } = setup;
  const setRules = (changed: LuckRules): void => change({ rules: changed });
  const problem =
    (players.length < fewestPlayers && t.tooFew) || (players.length > mostPlayers && t.tooMany(mostPlayers));
  return (
    <form
      class="stack luck-setup"
      onSubmit={(event) => {
        event.preventDefault();
        onOpen(setup);
      }}
    >
      <WayChoice way={setup.way} onChange={(way) => change({ way })} />
      {rules.game === 'farkle' ? (
        <FarkleRuleSets rules={rules} onChange={setRules} />
      ) : (
        <BlistersTrails rules={rules} onChange={setRules} />
      )}
      <Computers lineUp={lineUp} />
      <details
        // A value out of range must be seen, or the form would stop without saying why.
        onInvalidCapture={({ currentTarget }) => {
          currentTarget.open = true;
        }}
      >
        <summary>{t.more}</summary>
        <div class="stack">
          <Order lineUp={lineUp} />
          <Check label={t.coach} checked={setup.coach} onChange={(coach) => change({ coach })} />
          {rules.game === 'farkle' ? (
            <>
              <Check
                label={t.throwToStart}
                checked={setup.throwToStart}
                onChange={(throwToStart) => change({ throwToStart })}
              />
              <FarkleValues rules={rules} onChange={setRules} />
            </>
          ) : (
            <BlistersDice rules={rules} onChange={setRules} />
          )}
        </div>
      </details>
      <div class="luck-start">
        {problem && <p class="hint">{problem}</p>}
        <button type="submit" class="button primary" disabled={Boolean(problem)}>
          {t.start(say(commonTexts).games[rules.game])}
        </button>
        <RuleBookButton rules={rules} />
      </div>
    </form>
  );
}
