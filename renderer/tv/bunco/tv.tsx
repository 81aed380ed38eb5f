import type { JSX } from 'preact';
import type { RoomView } from '../../../rules/bunco/views.ts';
import type { PartyView } from '../../../rules/wire.ts';
import { tvTexts } from '../../../texts/tv/index.ts';
import { Celebration } from '../../celebration/celebration.tsx';
import { teamName } from '../../shared/bunco-names.ts';
import { say } from '../../shared/preferences.ts';
import { useRoomSounds } from '../../sounds/room-sounds.ts';
import { Fit } from '../fit.tsx';

export function Tv({
  party: { view },
}: {
  readonly party: PartyView<RoomView>;
  readonly interactive: boolean;
}): JSX.Element {
  useRoomSounds(view);
  return (
    <div>
      <h1>{say(tvTexts).round(view.round.number, view.plannedRounds)}</h1>
      {view.tables.map((table) => (
        <Fit key={table.number}>{`${table.number}: ${teamName(table, 0)} / ${teamName(table, 1)}`}</Fit>
      ))}
      <Celebration view={view} />
    </div>
  );
}
