import type { JSX } from 'preact';
import { followsRoller } from '../../../../rules/bunco/table.ts';
import type { PartyView } from '../../../../rules/wire.ts';
import { useHeldView } from '../../../dice/held-view.ts';
import { Ceremony } from '../../../party/tv/ceremony.tsx';
import { useLazy } from '../../../shared/lazy.ts';
import { send } from '../../../shared/outbox.ts';
import { Celebration } from '../parts/celebration.tsx';
import type { Room, Send } from '../parts/room.ts';
import { useRoomSounds } from '../parts/room-sounds.ts';
import { Break } from './break.tsx';
import { FinalStandings } from './final-standings.tsx';
import { HeadTray } from './head-tray.tsx';
import { Header } from './header.tsx';
import { useLandedTables } from './landed-tables.ts';
import { Playing } from './playing.tsx';
import { Prompt } from './prompt.tsx';
import { type Scene, type SceneProps, sceneOf } from './scene.ts';
import { Scoring } from './scoring.tsx';
import { Seating } from './seating.tsx';
import { Side } from './side.tsx';
import '../../../shared/stage.css';
import './tv.css';

const stages: Readonly<Record<Scene, (props: SceneProps) => JSX.Element>> = {
  seating: Seating,
  break: Break,
  playing: Playing,
  scoring: Scoring,
  standings: FinalStandings,
  ceremony: ({ view, send }) => <Ceremony room={view} guests={view.standings} play={send} />,
};

const loadControls = (): Promise<typeof import('./controls.tsx')> => import('./controls.tsx');

/** A TV that only watches never fetches the buttons. */
function LazyControls(props: { readonly view: Room; readonly send: Send }): JSX.Element | null {
  const Controls = useLazy(loadControls)?.Controls;
  return Controls ? <Controls {...props} /> : null;
}

interface TvProps {
  readonly party: PartyView<Room>;
  readonly interactive: boolean;
}

export function Tv({ party: { partyId, view: newest }, interactive }: TvProps): JSX.Element {
  const [head] = newest.tables;
  const roll = (newest.phase === 'playing' && head?.lastRoll) || null;
  const [held, landing] = useHeldView(newest, roll?.id, `${newest.round.number} ${newest.phase}`);
  const view = useLandedTables(held);
  useRoomSounds(view);
  const answer: Send | undefined = interactive ? (command) => send(partyId, command) : undefined;
  const scene = sceneOf(view);
  const Stage = stages[scene];
  return (
    <>
      <div class="show" data-scene={scene} data-ring-now={view.ringNow} data-rolling={held !== newest}>
        {scene !== 'ceremony' && <Header view={view} />}
        <div class="show-stage">
          <Stage view={view} send={answer} />
          {head && followsRoller(head.way) && (
            <HeadTray view={newest} head={head} roll={roll} landing={landing} send={answer} />
          )}
        </div>
        {scene !== 'ceremony' && <Side view={view} />}
      </div>
      {answer ? <LazyControls view={view} send={answer} /> : <Prompt view={view} />}
      <Celebration view={view} />
    </>
  );
}
