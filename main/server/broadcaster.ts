import type { HostMessage } from '../../rules/wire.ts';
import type { Referee } from '../party/referee.ts';
import type { Service } from '../service.ts';
import { isPartyTopic, partyView, touchedTopics } from './topics.ts';

export interface Watcher {
  send(text: string): void;
}

interface Audience {
  readonly watchers: Set<Watcher>;
  /** The message that they all last had. */
  told: string;
  toldAt: number;
  timer?: NodeJS.Timeout | undefined;
}

const frameMs = 16;

/** Sends each view whole to those who watch it: at once when idle, and at most once a frame. */
export class Broadcaster {
  private readonly audiences = new Map<string, Audience>();

  constructor(
    private readonly referee: Referee,
    private readonly services: ReadonlyMap<string, Service>,
  ) {
    referee.changes.listen((touched) => {
      for (const topic of touchedTopics(touched, this.audiences.keys())) this.changed(topic);
    });
    for (const [name, service] of services) service.changes.listen(() => this.changed(name));
  }

  /** False when there is no such topic. */
  watch(topic: string, watcher: Watcher): boolean {
    if (!isPartyTopic(topic) && !this.services.has(topic)) return false;
    this.catchUp(topic);
    const audience = this.audiences.get(topic) ?? {
      watchers: new Set(),
      told: this.message(topic),
      toldAt: 0,
    };
    this.audiences.set(topic, audience);
    audience.watchers.add(watcher);
    watcher.send(audience.told);
    return true;
  }

  unwatch(topic: string, watcher: Watcher): void {
    const audience = this.audiences.get(topic);
    audience?.watchers.delete(watcher);
    if (audience?.watchers.size !== 0) return;
    clearTimeout(audience.timer);
    this.audiences.delete(topic);
  }

  /** Sends a view that is waiting for its frame, so that an answer never overtakes it. */
  catchUp(topic: string): void {
    const audience = this.audiences.get(topic);
    if (audience?.timer) this.tell(topic, audience);
  }

  private changed(topic: string): void {
    const audience = this.audiences.get(topic);
    if (!audience || audience.timer) return;
    const waitMs = audience.toldAt + frameMs - performance.now();
    if (waitMs <= 0) this.tell(topic, audience);
    else audience.timer = setTimeout(() => this.tell(topic, audience), waitMs);
  }

  private tell(topic: string, audience: Audience): void {
    clearTimeout(audience.timer);
    audience.timer = undefined;
    const message = this.message(topic);
    if (message === audience.told) return;
    audience.told = message;
    audience.toldAt = performance.now();
    for (const watcher of audience.watchers) watcher.send(message);
  }

  private message(topic: string): string {
    const service = this.services.get(topic);
    const view = service ? service.view() : partyView(this.referee.party, topic);
    return JSON.stringify({ type: 'view', topic, view } satisfies HostMessage);
  }
}
