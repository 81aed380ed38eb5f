import type { GuestId } from '../core/guests.ts';
import { volunteerMay } from '../party/commands/door.ts';
import { isPartyCommand } from '../party/commands/schemas.ts';
import type { Party } from '../party/party.ts';
import type { Pass } from './pass.ts';
import type { Topic } from './topics.ts';

// All that each kind of pass may do. Whatever is not named here is the laptop's alone.

const everyScreen: readonly string[] = [
  'party',
  'preferences',
  'fairness',
  'look',
  'coach',
  'review',
] satisfies Topic[];
const hostsPhone: readonly string[] = [
  'room',
  'history',
  'out-of-touch',

  'welcome',
  'door',
  'decor',
  'next-party',
  'story',
] satisfies Topic[];
const otherTv: readonly string[] = [
  'room',
  'history',
  'speaker',
  'join',
  'microphone',
  'welcome',
  'decor',
  'next-party',
  'story',
] satisfies Topic[];

export function mayWatch(pass: Pass, topic: string): boolean {
  if (pass.kind === 'laptop' || everyScreen.includes(topic)) return true;
  switch (pass.kind) {
    case 'host':
      return hostsPhone.includes(topic) || /^(table|guest)\/\d+$/.test(topic);
    case 'tv':
      return otherTv.includes(topic);
    case 'door':
      return topic === 'door';
    case 'table':
      return [`table/${pass.table}`, `camera/${pass.table}`].includes(topic) || /^guest\/\d+$/.test(topic);
    case 'guest':
      return topic === 'roster' || /^(table|guest)\/\d+$/.test(topic) || topic === `camera/${pass.table}`;
  }
}

export function mayAsk(pass: Pass, service: string, request: unknown): boolean {
  const { type, table }: { type?: unknown; table?: unknown } = Object(request);
  if (service === 'party' && type === 'time') return true;
  switch (pass.kind) {
    case 'laptop':
      return true;

    case 'tv':
      return service === 'speaker' && type === 'offer';
    case 'host':
    case 'door':
      return false;
    default:
      if (service === 'phone' && (type === 'pick-name' || type === 'give-name')) return pass.kind === 'guest';
      if (pass.table === null || table !== pass.table || isReadOnly(pass)) return false;
      return (service === 'phone' && type === 'keep-score') || (service === 'camera' && type === 'answer');
  }
}

export function mayPlay(pass: Pass, party: Party, command: { readonly type: string }): boolean {
  const { game, state, waiting } = party;
  const tableMay = (table: number, guest: GuestId | null): boolean =>
    !waiting && !isPartyCommand(command) && game.phones.may(state, command, table, guest);
  switch (pass.kind) {
    case 'laptop':
    case 'host':
      return true;
    case 'tv':
      return false;
    case 'door':
      return volunteerMay(party, command);
    case 'table':
      return tableMay(pass.table, null);
    case 'guest':
      if (pass.guest === null || pass.readOnly) return false;
      return tableMay(game.seating.tableOf(state, pass.guest) ?? 0, pass.guest);
  }
}

export function isReadOnly(pass: Pass): boolean {
  return pass.kind === 'guest' && pass.readOnly;
}
