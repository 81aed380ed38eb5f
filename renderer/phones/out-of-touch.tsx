import type { JSX } from 'preact';
import type { OpenParty } from '#rules/protocol/topics.ts';
import { phonesTexts } from '#texts/phones/index.ts';
import type { ByGame, GamePlay } from '../shared/game-screens.ts';
import { Icon } from '../shared/icon.tsx';
import { useLazy } from '../shared/lazy.ts';
import { say } from '../shared/preferences.ts';
import { useTopic } from '../shared/topics.ts';
import './strip.css';

const mostNamed = 12;

export interface OutOfTouchProps {
  readonly games: ByGame<Pick<GamePlay, 'waitsOnPhone'>>;
}

/** The tables whose score is waiting on a phone that cannot be heard. */
export function useTablesOutOfTouch(waitsOnPhone: (table: number) => boolean): readonly number[] {
  return (useTopic('out-of-touch') ?? []).filter(waitsOnPhone);
}

export function TablesOutOfTouch({ games }: OutOfTouchProps): JSX.Element | null {
  const party = useTopic('room');
  return party ? <Strip party={party} games={games} /> : null;
}

function Strip({ party, games }: OutOfTouchProps & { readonly party: OpenParty }): JSX.Element | null {
  const t = say(phonesTexts);
  const game = useLazy(games[party.game]);
  const tables = useTablesOutOfTouch((table) => game?.waitsOnPhone(party.view, table) ?? false);
  if (tables.length === 0) return null;
  const named = tables.slice(0, mostNamed).join(', ') + (tables.length > mostNamed ? '…' : '');
  return (
    <div class="phones-strip out-of-touch">
      <Icon name="phone" />
      <p role="status">{t.outOfTouch(tables.length, named)}</p>
    </div>
  );
}
