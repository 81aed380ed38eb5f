import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Game } from '../../rules/game.ts';
import { gameNamed } from '../../rules/games.ts';
import { type PartyRequest, type PartyStatus, partyRequestSchema } from '../../rules/services.ts';
import type { SetupOf } from '../../rules/topics.ts';
import type { Answer } from '../../rules/wire.ts';
import demoParty from '../../seeds/demo-party.json';
import { hostProblem } from '../problems.ts';
import type { Changes, Reply, Service } from '../service.ts';
import type { Store } from '../store/store.ts';
import { applyEvents, type Party, replayParty } from './party.ts';
import type { Referee } from './referee.ts';

const openPartyKey = 'open-party';
export const lastSetupKey = (game: string): string => `last-setup/${game}`;
/** A finished party comes back after a restart, for its prizes, but not on another day. */
const finishedPartyLingersMs = 6 * 60 * 60 * 1000;

/** Opens, reopens and puts away parties. */
export class PartyService implements Service<'party'> {
  readonly requestSchema = partyRequestSchema;
  readonly changes: Changes;

  constructor(
    private readonly store: Store,
    private readonly referee: Referee,
  ) {
    this.changes = referee.statusChanges;
  }

  view(): PartyStatus {
    return this.referee.status;
  }

  handle(request: PartyRequest): Reply<'party'> {
    switch (request.type) {
      case 'open': {
        const answer = this.open(request.game, request.setup);
        if (!answer.problem) this.store.saveSetting(lastSetupKey(request.game), request.setup);
        return answer;
      }
      case 'last-setup': {
        const game = gameNamed(request.game);
        return { result: game && (this.store.setting(lastSetupKey(game.name), game.setupSchema) as SetupOf) };
      }
      case 'demo':
        return this.open(demoParty.game, demoParty.setup, true);
      case 'reopen':
        return this.reopen(request.partyId);
      case 'close':
        if (!this.referee.party?.demo) this.store.saveSetting(openPartyKey, null);
        this.resume();
        return {};
    }
  }

  /** Takes up the party that was open last. */
  resume(): void {
    const party = this.load(this.store.setting(openPartyKey, z.string()));
    const isOver =
      party?.game.summary(party.state).finished && Date.now() - party.playedAt > finishedPartyLingersMs;
    this.referee.takeUp(isOver ? null : party);
  }

  open(gameName: string, setup: unknown, demo = false): Answer {
    const game = gameNamed(gameName);
    const parsed = game?.setupSchema.safeParse(setup);
    if (!game || !parsed?.success) {
      const [issue] = parsed?.error?.issues ?? [];
      const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : gameName;
      return { problem: hostProblem('invalid', (t) => t.notUnderstood(cause)) };
    }
    this.referee.takeUp(this.begin(game, parsed.data, demo));
    return {};
  }

  private begin(game: Game, setup: unknown, demo: boolean): Party {
    const id = randomUUID();
    const now = Date.now();
    const events = game.open(setup, {
      now,
      random: this.referee.random,
      source: 'host',
      previousPressAt: null,
    });
    if (!demo) {
      this.store.together(() => {
        this.store.addParty({ id, game: game.name, openedAt: now, deletedAt: null });
        this.store.append(id, 0, [{ commandId: null, at: now, events }]);
        this.store.saveSetting(openPartyKey, id);
      });
    }
    return { id, game, demo, state: applyEvents(game, game.blank, events), length: 1, playedAt: now };
  }

  private reopen(partyId: string): Answer {
    const party = this.load(partyId);
    if (!party) return { problem: hostProblem('no-such-party', (t) => t.noSuchParty) };
    this.store.saveSetting(openPartyKey, party.id);
    this.referee.takeUp(party);
    return {};
  }

  private load(partyId: string | undefined): Party | null {
    const saved = this.store.parties().find(({ id, deletedAt }) => id === partyId && deletedAt === null);
    return saved ? replayParty(this.store, saved) : null;
  }
}
