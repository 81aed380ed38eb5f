import { z } from 'zod';
import { frequencies, weeks } from '../core/days.ts';
import { gameNames } from '../core/game.ts';
import { timedMapSchema } from '../core/schemas.ts';
import type { TimedMap } from '../core/timed-map.ts';
import { choicesSchema, planFieldSchemas, planIdSchema } from '../party/plan/schemas.ts';
import { subsCountings } from './choices.ts';

const partyId = z.string().max(64);
/** A name as a party shows it, which may have "(2)" added. */
const shownName = z.string().min(1).max(200);

export const clubRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-deleted'), partyId, deleted: z.boolean() }),
  z.object({ type: z.literal('count-version'), partyId }),
  z.object({ type: z.literal('merge'), name: shownName, into: shownName }),
  z.object({ type: z.literal('unmerge'), name: shownName }),
  z.object({ type: z.literal('set-retired'), name: shownName, retired: z.boolean() }),
  z.object({ type: z.literal('set-sub'), name: shownName, isSub: z.boolean() }),
  z.object({ type: z.literal('set-stays'), name: shownName, stays: z.boolean() }),
  z.object({ type: z.literal('set-one-off'), partyId, oneOff: z.boolean() }),
  z.object({
    type: z.literal('set-customs'),
    firstMonth: z.int().min(1).max(12).optional(),
    subsCountFor: z.enum(subsCountings).optional(),
  }),
  /** Answered with a `Season`; a null year is all time. It may be of one `month`, as `2026-11`, or one `member`. */
  z.object({
    type: z.literal('season'),
    game: z.enum(gameNames),
    year: z.int().nullable(),
    month: z.string().max(7).optional(),
    member: shownName.optional(),
  }),
  /** Brings damaged parties back from the newest good backup. */
  z.object({ type: z.literal('mend') }),
]);
export type ClubRequest = z.infer<typeof clubRequestSchema>;

export const rescueRequestSchema = z.object({ fromBackup: z.boolean() });
export type RescueRequest = z.infer<typeof rescueRequestSchema>;

export const calendarRequestSchema = z.discriminatedUnion('type', [
  /** Tonight's plan begins as the open party's game again. */
  z.object({ type: z.literal('play-again') }),
  /** Makes the plan if it is new. */
  z.object({
    type: z.literal('change'),
    plan: planIdSchema,
    fields: z.object(planFieldSchemas).partial(),
    choices: choicesSchema.optional(),
  }),
  /** Whatever has been prepared for tonight becomes this new plan. */
  z.object({ type: z.literal('plan-ahead'), plan: planIdSchema }),
  /** A year of parties, with the hostesses in turn. */ z.object({
    type: z.literal('plan-year'),
    frequency: z.enum(frequencies).optional(),
    replaces: z.boolean().optional(),
    week: z.literal(weeks),
    weekday: z.int().min(0).max(6),
    time: planFieldSchemas.time,
    hostesses: z.array(planFieldSchemas.hostess).max(100).readonly(),
  }),
]);
export type CalendarRequest = z.infer<typeof calendarRequestSchema>;

export const savedPlansSchema = z.record(planIdSchema, timedMapSchema);
export type SavedPlans = Readonly<Record<string, TimedMap>>;
