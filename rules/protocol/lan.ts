import { z } from 'zod';
import type { GuestId } from '../core/guests.ts';
import { guestIdSchema, nameSchema, tableNumberSchema } from '../core/schemas.ts';

/** From the laptop. */
export const lanRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('switch'), on: z.boolean() }),
  z.object({ type: z.literal('read-only'), readOnly: z.boolean() }),
  z.object({ type: z.literal('use-address'), address: z.string().max(64) }),
  /** Whoever came in by the old code is shut out. */
  z.object({
    type: z.literal('new-code'),
    for: z.union([z.enum(['guests', 'host', 'door']), tableNumberSchema]),
  }),
  z.object({ type: z.literal('free-name'), guest: guestIdSchema }),
  z.object({ type: z.literal('answer-tv'), number: z.int(), letIn: z.boolean() }),
  z.object({ type: z.literal('forget-tvs') }),
  /** `name` is how the guest who asked is now listed, or null for a no. */
  z.object({ type: z.literal('answer-name'), id: z.int(), name: nameSchema.nullable() }),
]);
export type LanRequest = z.infer<typeof lanRequestSchema>;

/** From a phone. */
export const phoneRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pick-name'), guest: guestIdSchema.nullable() }),
  /** An empty one takes back the last. */
  z.object({ type: z.literal('give-name'), name: z.union([z.literal(''), nameSchema]) }),
  z.object({ type: z.literal('keep-score'), table: tableNumberSchema }),
]);
export type PhoneRequest = z.infer<typeof phoneRequestSchema>;

export interface NetworkAddress {
  readonly adapter: string;
  readonly address: string;
}

export interface Links {
  readonly guests: string;
  readonly host: string;
  /** For volunteers. */
  readonly door: string;
  /** Short enough to type with a remote control. */
  readonly tv: string;
  /** Table 1's first. */
  readonly tables: readonly string[];
}

export interface LanView {
  readonly on: boolean;
  /** Why it has switched itself off. */
  readonly shutOut: 'day' | 'network' | null;
  readonly readOnly: boolean;
  /** The one in use first. */
  readonly addresses: readonly NetworkAddress[];
  /** Null while switched off, or when the laptop is on no network. */
  readonly links: Links | null;
  /** Whether anything has got through from the network since it was switched on. */
  readonly reached: boolean;
  /** The guests who have picked their names. */
  readonly guests: readonly { readonly id: GuestId; readonly name: string; readonly inTouch: boolean }[];
  /** Typed on phones, for the host to accept. */
  readonly names: readonly { readonly id: number; readonly name: string }[];
  readonly hostPhones: number;
  readonly doorPhones: number;
  readonly tvsLetIn: number;
  /** The numbers shown by TVs that ask to be let in. */
  readonly tvsWaiting: readonly number[];
}

/** The guests' link, for the TV to show. */
export type JoinView = string | null;
