import * as z from 'zod';
import { isExact } from '#rules/games/push-your-luck/coach/chances.ts';
import { prepareTurns, solveDuel } from '#rules/games/push-your-luck/coach/duels.ts';
import { isEndless } from '#rules/games/push-your-luck/coach/high-stakes.ts';
import { coachingOf, fieldOf } from '#rules/games/push-your-luck/coaching.ts';
import { reviewOf } from '#rules/games/push-your-luck/review.ts';
import type { LuckState, Play } from '#rules/games/push-your-luck/state.ts';
import { graphOf } from '#rules/games/push-your-luck/variants/variants.ts';
import type { CoachView, ReviewView } from '#rules/protocol/coach.ts';
import type { Answer } from '#rules/protocol/wire.ts';
import { inPlay } from '../party/open-party.ts';
import type { Referee } from '../party/referee.ts';
import type { Service } from '../plumbing/service.ts';
import { Changes } from '../plumbing/service.ts';
import { yieldToEventLoop } from '../plumbing/slices.ts';
import type { Store } from '../store/store.ts';
import { KeptDuels } from './kept-duels.ts';

/** Shorter than other work's, since it goes on through play and a tap takes a few turns of the event loop. */
const sliceMs = 0.5;
/** Between slices, when nobody is waiting for the answer before the game ends. */
const restMs = 6;

interface Game {
  readonly partyId: string;
  readonly state: LuckState;
}

function isSameRace(one: Play, other: Play): boolean {
  return (['turns', 'flow', 'order', 'left', 'handicaps'] as const).every(
    (part) => one[part] === other[part],
  );
}

/** Solves Farkle and Blisters between taps, and tells every screen the advice, the chances and how the game swung. */
export class CoachService implements Service<'coach'> {
  readonly requestSchema = z.never();
  readonly changes = new Changes();
  readonly reviewChanges = new Changes();
  review: ReviewView | null = null;
  private shown: CoachView | null = null;
  private game: Game | undefined;
  private job: Generator<void> | undefined;
  private isWorking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly kept: KeptDuels;
  private readonly stopListening: () => void;

  constructor(
    store: Store,
    private readonly referee: Referee,
  ) {
    this.kept = new KeptDuels(store);
    // After the move has been answered.
    const followSoon = (): void => {
      if (this.game || this.openGame()) this.timer ??= setTimeout(() => this.follow());
    };
    this.stopListening = referee.changes.listen(followSoon);
    followSoon();
  }

  view(): CoachView | null {
    return this.shown;
  }

  handle(): Answer {
    return {};
  }

  close(): void {
    this.stopListening();
    clearTimeout(this.timer);
    this.job = undefined;
  }

  private openGame(): Game | undefined {
    const party = inPlay(this.referee.party);
    return party && party.game.name !== 'bunco'
      ? { partyId: party.id, state: party.state as LuckState }
      : undefined;
  }

  private follow(): void {
    const [before, game] = [this.game, this.openGame()];
    this.timer = undefined;
    this.game = game;
    if (before?.partyId !== game?.partyId) this.tellReview(null);
    const isSame =
      before &&
      game &&
      before.state.coach === game.state.coach &&
      isSameRace(before.state.play, game.state.play);
    if (!isSame) this.job = game && this.study(game);
    this.work().catch((error) => console.error(error));
    this.advise();
  }

  private advise(): void {
    const { game } = this;
    this.shown = game?.state.coach ? { partyId: game.partyId, ...coachingOf(game.state) } : null;
    this.changes.tell();
  }

  private tellReview(review: ReviewView | null): void {
    this.review = review;
    this.reviewChanges.tell();
  }

  private *study({ partyId, state }: Game): Generator<void> {
    const { rules, play, coach } = state;
    const isFinished = play.flow.roller === null;
    if (this.review?.isFinished) this.tellReview(null);
    if (isEndless(graphOf(rules)))
      return this.tellReview({
        swings: [],
        turningPoint: null,
        players: {},
        partyId,
        isFinished,
        isExact: true,
      });
    const { race } = fieldOf(rules, play);
    yield* prepareTurns(rules);
    const duel = yield* solveDuel(rules, race, (key) => this.kept.table(key));
    this.kept.keep(duel);
    this.advise();
    if (!coach && !isFinished) return;
    const review = yield* reviewOf(state);
    this.tellReview({
      ...review,
      partyId,
      isFinished,
      isExact: play.order.length === 2 && isExact(duel, rules, race),
    });
  }

  private get isAwaited(): boolean {
    const state = this.game?.state;
    return Boolean(
      state?.coach ||
        state?.play.flow.roller === null ||
        state?.players.some(({ computer }) => computer === 'coach'),
    );
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      while (this.job) {
        if (!this.isAwaited) await new Promise<void>((resume) => setTimeout(resume, restMs));
        await yieldToEventLoop();
        const until = performance.now() + sliceMs;
        do if (this.job?.next().done) this.job = undefined;
        while (this.job && performance.now() < until);
      }
    } finally {
      this.isWorking = false;
    }
  }
}
