import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../rules/bunco/views.ts';
import { type GameName, gameNames } from '../../rules/game.ts';
import type { LuckView } from '../../rules/push-your-luck/view.ts';
import type { PartyView } from '../../rules/wire.ts';
import { commonTexts } from '../../texts/common/index.ts';
import { useLan } from '../phones/lan.ts';
import { say } from '../shared/preferences.ts';
import { useTopic } from '../shared/topics.ts';
import { ComingParty } from './coming-party.tsx';
import { openOccasion } from './occasion.ts';
import { Papers } from './papers.tsx';
import { resultsOf } from './results/results.ts';
import { words } from './words.ts';
import './print-chooser.css';

function OpenParty({ party }: { readonly party: PartyView<RoomView | LuckView> }): JSX.Element | null {
  const lan = useLan();
  const club = useTopic('club');
  const [now] = useState(Date.now);
  if (!lan || !club) return null;
  // The demo is not in the club book.
  const heldAt = club.parties.find(({ id }) => id === party.partyId)?.openedAt ?? now;
  return (
    <Papers occasion={openOccasion(party.view, lan.links?.tables ?? [])} results={resultsOf(party, heldAt)} />
  );
}

export function PrintChooser(): JSX.Element | null {
  const t = words();
  const { games } = say(commonTexts);
  const party = useTopic('room');
  const [coming, setComing] = useState<GameName>();
  if (party === undefined) return null;
  const game = coming ?? (party ? undefined : 'bunco');
  return (
    <div class="print-chooser">
      <label class="print-for">
        {t.printFor}
        <select
          value={game ?? 'open'}
          onChange={({ currentTarget }) => setComing(gameNames.find((name) => name === currentTarget.value))}
        >
          {party && <option value="open">{t.openParty(party.view.title || games[party.game])}</option>}
          {gameNames.map((name) => (
            <option key={name} value={name}>
              {t.comingParty(games[name])}
            </option>
          ))}
        </select>
      </label>
      {game ? (
        <ComingParty key={game} game={game} />
      ) : (
        party && <OpenParty key={party.partyId} party={party} />
      )}
    </div>
  );
}
