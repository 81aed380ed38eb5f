import type { Coaching, Review } from '../games/games.ts';

export interface CoachView extends Coaching {
  readonly partyId: string;
}

/** Under rules where a turn can grow without end, it is empty. */
export interface ReviewView extends Review {
  readonly partyId: string;
  readonly isExact: boolean;
  readonly isFinished: boolean;
}
