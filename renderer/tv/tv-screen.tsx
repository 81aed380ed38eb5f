import type { JSX } from 'preact';
import type { PartyView } from '../../rules/wire.ts';
import { useLazy } from '../shared/lazy.ts';
import { useTopic } from '../shared/topics.ts';
import { Corner } from './corner.tsx';
import { gameTvs } from './games.ts';
import { Idle } from './idle.tsx';
import { TestCard } from './test-card.tsx';
import './tv-screen.css';

interface GameProps {
  readonly party: PartyView<unknown>;
  readonly interactive: boolean;
}

function Game({ party, interactive }: GameProps): JSX.Element | null {
  const game = useLazy(gameTvs[party.game]);
  return game ? <game.Tv party={party} interactive={interactive} /> : null;
}

/** Fills the window. An `interactive` one is on the host's only display, and takes the room's answers. */
export function TvScreen({ interactive }: { readonly interactive: boolean }): JSX.Element {
  const party = useTopic('room');
  return (
    <main
      class="tv"
      data-phase={party?.view.phase ?? 'idle'}
      data-round={party && 'round' in party.view ? party.view.round.number : undefined}
    >
      <div class="tv-safe">
        {party ? (
          <Game key={party.partyId} party={party} interactive={interactive && !party.demo} />
        ) : (
          <Idle />
        )}
        <Corner demo={party?.demo === true} interactive={interactive} />
      </div>
      <TestCard />
    </main>
  );
}
