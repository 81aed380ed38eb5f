import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Feat, isFeat, type scoringKinds } from '../../../../rules/bunco/roll.ts';
import { isGhost, type Seat, type Team } from '../../../../rules/bunco/seats.ts';
import type { TableView } from '../../../../rules/bunco/views.ts';
import { buncoTableTexts } from '../../../../texts/bunco-table/index.ts';
import { commonTexts } from '../../../../texts/common/index.ts';
import { useFresh } from '../../../shared/fresh.ts';
import { say } from '../../../shared/preferences.ts';
import { Shortcut } from '../../../shared/shortcut.tsx';
import { playerName, teamName } from './names.ts';
import { TeamMark } from './team-mark.tsx';

export type TapKind = (typeof scoringKinds)[number];

interface HalfProps {
  readonly table: TableView;
  readonly team: Team;
  readonly score: number;
  readonly kinds: readonly TapKind[];
  readonly disabled: boolean;
  /** A key for each button, in their order. */
  readonly keys: string | undefined;
  readonly onTap: (roll: TapKind, seat?: Seat) => void;
}

export function ScorepadHalf({ table, team, score, kinds, disabled, keys, onTap }: HalfProps): JSX.Element {
  const t = say(buncoTableTexts);
  const [asked, setAsked] = useState<Feat | null>(null);
  const asking = disabled ? null : asked;
  const fresh = useFresh(asking !== null);
  const { seats } = table.teams[team];
  const name = teamName(table, team);

  // The pressed button goes away with the question, and the keyboard's place would go with it.
  const buttons = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const ask = (feat: Feat | null): void => {
    hadFocus.current = buttons.current?.contains(document.activeElement) ?? false;
    setAsked(feat);
  };
  useLayoutEffect(() => {
    if (hadFocus.current) buttons.current?.querySelector('button')?.focus();
  }, [asked]);
  useLayoutEffect(() => setAsked(null), [disabled, table.at.round]);

  const press = (kind: TapKind): void => {
    if (!isFeat(kind)) onTap(kind);
    // Whichever of the two rolled, a ghost's partner gets the credit.
    else if (seats.some((seat) => isGhost(table.seats[seat].id))) onTap(kind, seats[0]);
    else ask(kind);
  };

  return (
    <fieldset class="scorepad-half" data-team={team} aria-label={name} disabled={disabled}>
      <div class="scorepad-team">
        <TeamMark team={team} />
        <p>
          {seats.map((seat) => (
            <span key={seat}>{playerName(table.seats[seat])} </span>
          ))}
        </p>
      </div>
      <p class="scorepad-score display" aria-live="polite" aria-atomic="true">
        <span class="visually-hidden">{name}: </span>
        {score}
      </p>
      {asking ? (
        <div ref={buttons} key="who" class={`scorepad-who ${fresh}`}>
          <p role="status">{t.whoRolled(t.rolls[asking])}</p>
          {seats.map((seat, index) => (
            <button
              key={seat}
              type="button"
              class="button scorepad-tap"
              onClick={() => {
                ask(null);
                onTap(asking, seat);
              }}
            >
              <span>{playerName(table.seats[seat])}</span>
              <Shortcut name={keys?.[index]} />
            </button>
          ))}
          <button type="button" class="button quiet" onClick={() => ask(null)}>
            {say(commonTexts).cancel}
            <Shortcut name={keys?.[2]} />
          </button>
        </div>
      ) : (
        <div ref={buttons} key="taps" class={`scorepad-taps ${fresh}`}>
          {kinds.map((kind, index) => (
            <button
              key={kind}
              type="button"
              class="button scorepad-tap"
              data-roll={kind}
              onClick={() => press(kind)}
            >
              {t.taps[kind]}
              <Shortcut name={keys?.[index]} />
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
