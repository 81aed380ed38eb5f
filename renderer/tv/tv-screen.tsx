import type { JSX } from 'preact';
import type { PartyView } from '../../rules/wire.ts';
import type { GameTv } from '../shared/game-screens.ts';
import { useLazy } from '../shared/lazy.ts';
import { useParty } from '../shared/topics.ts';
import { Corner } from './corner.tsx';
import { gameTvs } from './games.ts';
import { Idle } from './idle.tsx';
import { TestCard } from './test-card.tsx';
import './tv-screen.css';

/** What the frame reads of any game's view. */
interface Progress {
  readonly phase?: string;
  readonly round?: { readonly number?: number };
}

interface GameProps {
  readonly load: () => Promise<GameTv>;
  readonly party: PartyView<unknown>;
  readonly interactive: boolean;
}

function Game({ load, party, interactive }: GameProps): JSX.Element | null {
  const game = useLazy(load);
  return game ? <game.Tv party={party} interactive={interactive} /> : null;
}

/** Fills the window. An `interactive` one is on the host's only display, and takes the room's answers. */
export function TvScreen({ interactive }: { readonly interactive: boolean }): JSX.Element {
  const party = useParty<Progress>('room');
  const load = party && gameTvs[party.game];
  return (
    <main class="tv" data-phase={party?.view.phase ?? 'idle'} data-round={party?.view.round?.number}>
      <div class="tv-safe">
        {party && load ? (
          <Game key={party.partyId} load={load} party={party} interactive={interactive && !party.demo} />
        ) : (
          <Idle />
        )}
        <Corner demo={party?.demo === true} />
      </div>
      <TestCard />
    </main>
  );
}
