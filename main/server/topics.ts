import type { Guest } from '../../rules/guests.ts';
import type { PartyView } from '../../rules/wire.ts';
import type { Party } from '../party/party.ts';

/** The views that any move may change. */
export const roomTopics: readonly string[] = ['room', 'history', 'fairness'];

/** `table/3` as its kind and its number; the number is 0 for a topic that has none. */
export function splitTopic(topic: string): readonly [kind: string, number: number] {
  const [, kind, number] = /^([a-z-]+)\/([1-9]\d{0,5})$/.exec(topic) ?? [];
  return [kind ?? topic, Number(number ?? 0)];
}

export function isPartyTopic(topic: string): boolean {
  const [kind, number] = splitTopic(topic);
  return number > 0 ? kind === 'table' || kind === 'guest' : kind === 'roster' || roomTopics.includes(kind);
}

/** The people who are playing, in the order they came. */
export function rosterOf({ game, state }: Party): Guest[] {
  return game
    .summary(state)
    .standings.filter(({ left, counts }) => !left && !counts.computer)
    .map(({ id, name }) => ({ id, name }))
    .sort((one, other) => one.id - other.id);
}

function project(party: Party, topic: string): unknown {
  const { game, state } = party;
  const [kind, number] = splitTopic(topic);
  switch (kind) {
    case 'table':
      return game.tableView(state, number);
    case 'guest':
      return game.guestView(state, number);
    case 'roster':
      return rosterOf(party);
    case 'history':
      return game.historyView(state);
    case 'fairness':
      return game.fairness(state);
    default:
      return game.roomView(state);
  }
}

export function partyView(party: Party | null, topic: string): PartyView<unknown> | null {
  return party && { partyId: party.id, game: party.game.name, demo: party.demo, view: project(party, topic) };
}
