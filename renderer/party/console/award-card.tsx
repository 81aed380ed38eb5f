import type { JSX } from 'preact';
import type { Award } from '../../../rules/bunco/awards.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { showDialog } from '../../games/bunco/console/open-dialog.ts';
import type { InRoom } from '../../games/bunco/console/room.ts';
import { words } from '../../games/bunco/console/words.ts';
import { Action } from '../../shared/action.tsx';
import { useFresh } from '../../shared/fresh.ts';
import { say } from '../../shared/preferences.ts';
import { worthWords } from '../plan/pot.tsx';

interface AwardProps extends InRoom {
  readonly award: Award;
}

export function isTie({ kind, status }: Award): boolean {
  return kind !== 'draw' && status === 'open';
}

function RollOff({ award, room, play }: AwardProps): JSX.Element {
  const t = words().ending;
  const isDraw = award.kind === 'draw';
  const candidates = new Set(isDraw ? [] : award.candidates);
  const settle = (guest?: number): unknown => play({ type: 'settle-prize', prize: award.kind, guest });
  return (
    <>
      <p>{isDraw ? t.openDraw : t.tie}</p>
      <div class="row">
        {room.standings
          .filter(({ id }) => candidates.has(id))
          .map(({ id, name }) => (
            <Action key={id} onPress={() => settle(id)}>
              {name}
            </Action>
          ))}
        <Action look="quiet" onPress={() => settle()}>
          {isDraw ? t.appDraws : t.appRolls}
        </Action>
      </div>
    </>
  );
}

function Outcome({ award: { kind: prize, status, winners, by }, play }: AwardProps): JSX.Element {
  const t = words().ending;
  const give = (sharedWith: readonly number[]): void => showDialog({ name: 'give-prize', prize, sharedWith });
  if (status === 'unearned') {
    return (
      <>
        <p>{t.unearned}</p>
        <Action onPress={() => give([])}>{t.giveTo}</Action>
      </>
    );
  }
  return (
    <>
      <ul class="plain-list award-winners display" data-many={winners.length > 3}>
        {winners.map(({ id, name, cents }) => (
          <li key={id}>
            {name} {winners.length > 1 && <small>{worthWords(cents, '')}</small>}
          </li>
        ))}
      </ul>
      {t.by[by] && <p class="hint">{t.by[by]}</p>}
      <div class="row award-changes">
        <Action look="quiet" onPress={() => give([])}>
          {t.giveToOther}
        </Action>
        <Action look="quiet" onPress={() => give(winners.map(({ id }) => id))}>
          {t.share}
        </Action>
        {by === 'host' && (
          <Action look="quiet" onPress={() => play({ type: 'assign-prize', prize, guests: [] })}>
            {t.giveBack}
          </Action>
        )}
      </div>
    </>
  );
}

/** One prize: who has it, or what it still needs. A `secret` one keeps its winner back. */
export function AwardCard(
  props: AwardProps & { readonly secret?: boolean; readonly current?: boolean },
): JSX.Element {
  const { award, secret = false, current = false } = props;
  const name = say(commonTexts).prizes[award.kind];
  const fresh = useFresh(award.status);
  const Contents = award.status === 'open' ? RollOff : Outcome;
  return (
    <section
      class={`card award-card ${fresh}`}
      aria-label={name}
      aria-current={current && 'step'}
      data-secret={secret}
    >
      <h3>
        {name}
        {!secret && award.by !== 'host' && Boolean(award.count) && ` (${award.count})`}
      </h3>
      <p class="award-worth">{worthWords(award.cents, award.gift)}</p>
      <div aria-live="polite">
        {secret ? <p class="hint">{words().ending.notYet}</p> : <Contents {...props} />}
      </div>
    </section>
  );
}
