import type { WebSocket } from 'ws';
import { type Answer, type HostMessage, type ScreenMessage, screenMessageSchema } from '../../rules/wire.ts';
import type { Referee } from '../party/referee.ts';
import { causeOf, hostProblem } from '../problems.ts';
import { type Caller, Changes, type Service } from '../service.ts';
import type { Broadcaster, Watcher } from './broadcaster.ts';

/** What every screen's connection is served from. */
export interface Desk {
  readonly referee: Referee;
  readonly services: ReadonlyMap<string, Service>;
  readonly broadcaster: Broadcaster;
}

/** A screen this far behind is dropped; it reconnects and gets the views as they are now. */
const mostUnsentBytes = 8_000_000;
const policyViolation = 1008;

function parse(text: string): ScreenMessage | undefined {
  try {
    return screenMessageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One page's WebSocket. */
export class Screen implements Caller, Watcher {
  readonly gone = new Changes();
  private readonly topics = new Set<string>();

  constructor(
    private readonly socket: WebSocket,
    private readonly desk: Desk,
  ) {
    socket.on('message', (data) => void this.receive(parse(String(data))));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      for (const topic of this.topics) desk.broadcaster.unwatch(topic, this);
      this.gone.tell();
    });
    this.say({ type: 'welcome', build: BUILD_ID });
  }

  send(text: string): void {
    if (this.socket.bufferedAmount > mostUnsentBytes) this.socket.terminate();
    else this.socket.send(text);
  }

  private say(message: HostMessage): void {
    this.send(JSON.stringify(message));
  }

  private async receive(message: ScreenMessage | undefined): Promise<void> {
    const { broadcaster, referee } = this.desk;
    switch (message?.type) {
      case undefined:
        return this.socket.close(policyViolation, 'Not a Head Table message');
      case 'ping':
        return this.say({ type: 'pong' });
      case 'watch':
        if (broadcaster.watch(message.topic, this)) this.topics.add(message.topic);
        return;
      case 'unwatch':
        this.topics.delete(message.topic);
        return broadcaster.unwatch(message.topic, this);
      case 'command': {
        const { id, partyId, command } = message;
        return this.answer(id, await referee.send({ id, partyId, command, source: 'host' }));
      }
      case 'request':
        return this.answer(message.id, await this.ask(message.service, message.request));
    }
  }

  private async ask(name: string, request: unknown): Promise<Answer> {
    const service = this.desk.services.get(name);
    const parsed = service?.requestSchema.safeParse(request);
    if (!service || !parsed?.success) {
      return {
        problem: hostProblem('invalid', (t) => t.notUnderstood(parsed?.error?.issues[0]?.message ?? name)),
      };
    }
    try {
      return await service.handle(parsed.data, this);
    } catch (error) {
      return { problem: hostProblem('fault', (t) => t.fault(causeOf(error))) };
    }
  }

  private answer(id: string, answer: Answer): void {
    for (const topic of this.topics) this.desk.broadcaster.catchUp(topic);
    this.say({ type: 'answer', id, ...answer });
  }
}
