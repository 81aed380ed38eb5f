import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LuckSetup } from '../../../../rules/push-your-luck/game.ts';
import { mostPlayers } from '../../../../rules/push-your-luck/state.ts';
import type { LuckView } from '../../../../rules/push-your-luck/view.ts';
import { ask } from '../../../shared/outbox.ts';
import { words } from './words.ts';

function sameAgain({ title, rules, way, coach, throwToStart, players }: LuckView): LuckSetup {
  const staying = players.filter(({ left }) => !left);
  // One player alone is no game, so whoever left is asked back.
  const again = staying.length > 1 ? staying : players.slice(0, mostPlayers);
  return {
    title,
    rules,
    way,
    coach,
    throwToStart,
    players: again.map(({ givenName, computer }) => ({ name: givenName, computer })),
  };
}

/** Opens a new game with the same players and rules. The finished one stays saved. */
export function Rematch({ view }: { readonly view: LuckView }): JSX.Element {
  const [opening, setOpening] = useState(false);
  const open = async (): Promise<void> => {
    setOpening(true);
    await ask('party', { type: 'open', game: view.game, setup: sameAgain(view) });
    setOpening(false);
  };
  return (
    <button type="button" class="button primary" disabled={opening} onClick={open}>
      {words().end.rematch}
    </button>
  );
}
