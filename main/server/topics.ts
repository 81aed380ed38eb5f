import type { PartyView } from '../../rules/wire.ts';
import type { Touched } from '../party/batch.ts';
import type { Party } from '../party/party.ts';

const wholeParty = ['room', 'history', 'fairness'];

export function isPartyTopic(topic: string): boolean {
  return wholeParty.includes(topic) || /^(table|guest)\/[1-9]\d{0,5}$/.test(topic);
}

function project({ game, state }: Party, topic: string): unknown {
  const [kind, number] = topic.split('/');
  switch (kind) {
    case 'table':
      return game.tableView(state, Number(number));
    case 'guest':
      return game.guestView(state, Number(number));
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

/** The watched topics whose views may have changed. */
export function touchedTopics(touched: Touched, watched: Iterable<string>): string[] {
  if (touched === 'all') return [...watched].filter(isPartyTopic);
  return [...wholeParty, ...[...touched].map((table) => `table/${table}`)];
}
