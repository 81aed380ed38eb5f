import { z } from 'zod';
import type { GameName } from './game.ts';
import type { Pass } from './lan/pass.ts';
import type { Translated } from './language.ts';

const id = z.string().min(1).max(64);

/**
 * A topic is a service's name, `SERVICE/N` for its part for table N, or one of the party's views:
 * `room`, `history`, `fairness`, `roster`, `table/N` or `guest/ID`.
 */
const topic = z.string().max(40);

export const screenMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('watch'), topic }),
  z.object({ type: z.literal('unwatch'), topic }),
  /** A move in the game. Sent again with the same id, it gets its first answer. */
  z.object({ type: z.literal('command'), id, partyId: id, command: z.unknown() }),
  z.object({ type: z.literal('request'), id, service: topic, request: z.unknown() }),
  z.object({ type: z.literal('ping') }),
]);

export type ScreenMessage = z.infer<typeof screenMessageSchema>;

/** Why something was not done, ready to show in any screen's language. */
export interface Problem {
  readonly reason: string;
  readonly words: Translated<string>;
}

export interface Answer<Result = unknown> {
  readonly problem?: Problem;
  readonly result?: Result;
}

export type HostMessage =
  | { readonly type: 'welcome'; readonly build: string; readonly pass: Pass }
  /** The connection's pass has changed. With null it is turned away, and closed. */
  | { readonly type: 'pass'; readonly pass: Pass | null }
  | { readonly type: 'view'; readonly topic: string; readonly view: unknown }
  | ({ readonly type: 'answer'; readonly id: string } & Answer)
  | { readonly type: 'pong' };

/** One of the party's views. With no party open, the topic's view is null. */
export interface PartyView<View> {
  readonly partyId: string;
  readonly game: GameName;
  readonly demo: boolean;
  readonly view: View;
}
