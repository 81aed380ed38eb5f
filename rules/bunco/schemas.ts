import { z } from 'zod';
import { maxGuests } from '../guests.ts';
import { faceSchema, guestIdSchema, nameSchema, tableNumberSchema, titleSchema } from '../schemas.ts';
import { prizeKinds } from './prize-plan.ts';
import { feats, scoringKinds } from './roll.ts';
import { maxSets, rotations } from './rule-sets.ts';
import { seatNumbers, teamNumbers } from './seats.ts';
import { ways } from './table.ts';

export const buncoRulesSchema = z.object({
  sets: z.int().min(1).max(maxSets),
  rotation: z.enum(rotations),
  keepPartners: z.boolean(),
  groups: z.boolean(),
  afterBell: z.enum(['stop', 'finish-turn']),
  mustCall: z.boolean(),
  targets: z.enum(['1-6', '2-6']),
  wipeOut: z.boolean(),
  babyEndsTurn: z.boolean(),
  autoRing: z.boolean(),
});

const centsSchema = z.int().min(0).max(100_000_000);

export const prizePlanSchema = z.object({
  buyInCents: centsSchema,
  cause: z.object({ name: titleSchema, unit: z.enum(['percent', 'cents']), amount: centsSchema }),
  prizes: z
    .array(z.object({ kind: z.enum(prizeKinds), share: z.int().min(0).max(10_000), gift: titleSchema }))
    .refine(
      (prizes) => new Set(prizes.map((prize) => prize.kind)).size === prizes.length,
      'A prize is listed twice',
    )
    .readonly(),
  ties: z.enum(['split', 'roll-off']),
  onePerPerson: z.boolean(),
});

export const buncoSetupSchema = z.object({
  title: titleSchema,
  guests: z
    .array(z.object({ name: nameSchema, table: tableNumberSchema.optional() }))
    .min(1)
    .max(maxGuests)
    .readonly(),
  rules: buncoRulesSchema,
  prizePlan: prizePlanSchema,
  /** How every table starts. */
  way: z.enum(ways).optional(),
});

const round = z.int().positive();
const player = z.int();
const count = z.int().min(0).max(999);
const seat = z.literal(seatNumbers);
const scores = z.tuple([count, count]).readonly();
const winners = z.tuple([player, player]).readonly();
const prize = z.enum(prizeKinds);

/** The table as its sender saw it. */
const at = z.object({ round, table: tableNumberSchema, epoch: z.int().min(0) });

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

const tableCommandSchema = z.discriminatedUnion('type', [
  command('roll', { at, faces: z.array(faceSchema).max(6).readonly() }),
  command('throw', { at }),
  command('call', { at }),
  command('dismiss', { at }),
  command('hand-dice', { at, seat }),
  /** `seat` says who rolled a Bunco or a Baby Bunco. */
  command('tap', { at, team: z.literal(teamNumbers), roll: z.enum(scoringKinds), seat: seat.optional() }),
  command('done', { at }),
  /** The scorekeeper's team first. */
  command('set-scores', { at, scores }),
  /** Here the winners' score is first. */
  command('name-winners', { at, winners, scores: scores.optional() }),
  command('undo-entry', { at, entry: z.int() }),
  /** For a phone that is out of touch, and so has not been told its tap's id. */
  command('undo-tap', { at, team: z.literal(teamNumbers), roll: z.enum(scoringKinds) }),
]);

/** `reseat` says that people moved by the corrected result; it applies to the round just played. */
const correction = { round, table: tableNumberSchema, reseat: z.boolean() };

export const buncoCommandSchema = z.discriminatedUnion('type', [
  ...tableCommandSchema.options,
  command('ring', {}),
  command('start-round', { round }),
  command('end-round', { round }),
  command('resume-round', { round }),
  command('undo', { step: z.int() }),
  /** With no table, every table. */
  command('set-way', { table: tableNumberSchema.optional(), way: z.enum(ways) }),
  command('correct-result', { ...correction, winners, scores: scores.optional() }),
  command('credit-call', { ...correction, entry: z.int() }),
  command('credit', { guest: guestIdSchema, feat: z.enum(feats), change: z.literal([1, -1]) }),
  command('set-counts', {
    counts: z.array(z.object({ guest: guestIdSchema, buncos: count, babyBuncos: count })).max(maxGuests),
  }),
  command('add-guest', { name: nameSchema }),
  command('rename-guest', { guest: guestIdSchema, name: nameSchema }),
  command('remove-guest', { guest: guestIdSchema, canWin: z.boolean() }),
  command('return-guest', { guest: guestIdSchema }),
  command('swap-seats', { players: z.tuple([player, player]).readonly() }),
  command('redraw-seats', {}),
  command('close-table', {}),
  command('set-break', { onBreak: z.boolean() }),
  /** `plannedRounds` is the number that the sender saw, so that a double click adds one set. */
  command('play-on', { plannedRounds: z.int() }),
  command('finish', {}),
  command('set-prize-plan', { prizePlan: prizePlanSchema }),
  /** The host's word on a prize; with no guests, it goes back to whoever earned it. */
  command('assign-prize', { prize, guests: z.array(guestIdSchema).max(maxGuests) }),
  /** Settles a tie or the draw: for the guest who won it in the room, or else by the app's dice. */
  command('settle-prize', { prize, guest: guestIdSchema.optional() }),
  /** 0 opens the ceremony, n shows its nth prize, and one more the closing list. */
  command('show-prize', { shown: z.int().min(0).nullable() }),
]);

export type BuncoSetup = z.infer<typeof buncoSetupSchema>;
export type BuncoCommand = z.infer<typeof buncoCommandSchema>;
export type TableCommand = z.infer<typeof tableCommandSchema>;
export type TableStamp = z.infer<typeof at>;
export type CommandOf<Type extends BuncoCommand['type']> = Extract<BuncoCommand, { type: Type }>;
