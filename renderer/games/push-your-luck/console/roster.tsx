import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { maxNameLength } from '../../../../rules/guests.ts';
import { computerStyles } from '../../../../rules/push-your-luck/state.ts';
import type { PlayerView } from '../../../../rules/push-your-luck/view.ts';
import { Icon } from '../../../shared/icon.tsx';
import { Token } from '../parts/token.tsx';
import type { Table } from '../parts/use-table.ts';
import { words } from '../parts/words.ts';

function PlayerRow({
  table: { view, send },
  player,
}: {
  readonly table: Table;
  readonly player: PlayerView;
}): JSX.Element {
  const t = words().players;
  const hasDice = player.id === view.flow.roller;
  const rename = (field: HTMLInputElement): void => {
    const name = field.value.trim();
    if (name === '') field.value = player.givenName;
    else if (name !== player.givenName) send({ type: 'rename', player: player.id, name });
  };
  return (
    <li class="row">
      <Token player={player} />
      <input
        aria-label={t.nameOf(player.name)}
        defaultValue={player.givenName}
        maxLength={maxNameLength}
        onChange={({ currentTarget }) => rename(currentTarget)}
      />
      {view.phase !== 'finished' && (
        <>
          <button
            type="button"
            class="button"
            aria-pressed={hasDice}
            disabled={player.left}
            onClick={() => hasDice || send({ type: 'hand', player: player.id })}
          >
            {hasDice ? t.hasDice : t.hand}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => send({ type: player.left ? 'return' : 'leave', player: player.id })}
          >
            {player.left ? t.comeBack : t.leave}
          </button>
        </>
      )}
    </li>
  );
}

function Newcomer({ table: { send } }: { readonly table: Table }): JSX.Element {
  const t = words().players;
  const [name, setName] = useState('');
  const join = (event: Event): void => {
    event.preventDefault();
    if (name.trim() !== '') send({ type: 'join', name, computer: null });
    setName('');
  };
  return (
    <form class="row" onSubmit={join}>
      <input
        aria-label={t.newPlayer}
        placeholder={t.newPlayer}
        maxLength={maxNameLength}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" class="button">
        <Icon name="plus" /> {t.add}
      </button>
      {computerStyles.map((computer) => (
        <button
          key={computer}
          type="button"
          class="button quiet"
          onClick={() => send({ type: 'join', name: t.computerNames[computer], computer })}
        >
          {t.addComputer[computer]}
        </button>
      ))}
    </form>
  );
}

export function Roster({ table }: { readonly table: Table }): JSX.Element {
  return (
    <div class="stack luck-roster">
      <ul class="plain-list stack">
        {table.view.players.map((player) => (
          <PlayerRow key={player.id} table={table} player={player} />
        ))}
      </ul>
      {table.view.phase !== 'finished' && <Newcomer table={table} />}
    </div>
  );
}
