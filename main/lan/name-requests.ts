import type { Referee } from '#host/party/referee.ts';
import { Changes } from '#host/plumbing/service.ts';
import { nameKey } from '#rules/core/names.ts';
import { isFinished } from '#rules/party/facts.ts';
import type { LanView } from '#rules/protocol/lan.ts';
import type { GivenName } from '#rules/protocol/pass.ts';

/** More than this at once is no family. */
const mostWaiting = 40;

interface Request extends GivenName {
  readonly id: number;
}

/** The names that guests have typed on their phones, until the game that they are for has opened. */
export class NameRequests {
  readonly changes = new Changes();
  private readonly byPhone = new Map<string, Request>();
  private lastId = 0;

  constructor(private readonly referee: Referee) {}

  /** A Bunco night that has begun takes latecomers at its door, with their money and their seats. */
  get areTaken(): boolean {
    const { party } = this.referee;
    return !party || isFinished(party) || party.game.name !== 'bunco';
  }

  of(phone: string): GivenName | undefined {
    const request = this.byPhone.get(phone);
    return request && { name: request.name, is: request.is };
  }

  waiting(): LanView['names'] {
    return [...this.byPhone.values()].flatMap(({ id, name, is }) => (is === 'waiting' ? { id, name } : []));
  }

  /** With an empty name, she takes hers back. */
  give(phone: string, name: string): 'taken' | 'closed' | undefined {
    const others = [...this.byPhone].filter(([other, { is }]) => other !== phone && is !== 'declined');
    if (others.some(([, other]) => nameKey(other.name) === nameKey(name))) return 'taken';
    if (!this.areTaken || (name && others.length >= mostWaiting)) return 'closed';
    this.byPhone.delete(phone);
    if (name) this.byPhone.set(phone, { id: ++this.lastId, name, is: 'waiting' });
    this.changes.tell();
    return undefined;
  }

  /** Gives the phone that asked. `name` is how the host lists her, or null to decline. */
  answer(id: number, name: string | null): string | undefined {
    const [phone, request] = [...this.byPhone].find(([, each]) => each.id === id) ?? [];
    if (phone && request)
      this.byPhone.set(phone, name === null ? { ...request, is: 'declined' } : { id, name, is: 'accepted' });
    return phone;
  }

  /** Those who are still waiting can be dealt in late. */
  forgetAnswered(): void {
    for (const [phone, { is }] of this.byPhone)
      if (is !== 'waiting' || !this.areTaken) this.byPhone.delete(phone);
  }

  clear(): void {
    this.byPhone.clear();
  }
}
