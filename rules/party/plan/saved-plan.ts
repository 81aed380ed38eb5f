import type { Game } from '#rules/core/game.ts';
import type { TimedMap } from '#rules/core/timed-map.ts';
import { valuesIn, withChoices } from '#rules/core/timed-map.ts';
import type { Opening } from '../commands/open.ts';
import { setupSchemaFor, usualSetupOf } from '../commands/open.ts';
import type { Party } from '../party.ts';
import { peopleById } from '../roster/roster.ts';
import type { Plan, PlanFields, SetupChoices } from './plan.ts';
import { blankPlan, choicesFor, guestsOf, tonight } from './plan.ts';
import { planFieldSchemas } from './schemas.ts';

/** Those that the game can open with. */
export function usableChoices(game: Game, choices: object): Record<string, unknown> {
  const usual = usualSetupOf(game);
  const usable = Object.entries(choices).flatMap(([field, value]) => {
    const { data } = setupSchemaFor(game).safeParse({ ...usual, [field]: value });
    // Words stay as they were typed, since the next key may be on its way.
    return data && field in data ? [[field, typeof value === 'string' ? value : Object(data)[field]]] : [];
  });
  return Object.fromEntries(usable);
}

/** A field that can't be read is blank, and costs the plan nothing else. One from a later version is passed over. */
export function readPlan(id: string, saved: TimedMap, games: readonly Game[]): Plan {
  const values = valuesIn(saved);
  const fields = Object.entries(planFieldSchemas).flatMap(([field, schema]) => {
    const { success, data } = schema.safeParse(values[field]);
    return success ? [[field, data]] : [];
  });
  const choices = games.flatMap((game) =>
    Object.entries(usableChoices(game, choicesFor(values as SetupChoices, game.name))).map(
      ([field, value]) => [`${game.name}/${field}`, value],
    ),
  );
  const times = Object.values(saved).map(({ at }) => at);
  const changedAt = Math.max(0, ...times);
  return {
    ...blankPlan(id),
    ...Object.fromEntries(fields),
    choices: Object.fromEntries(choices),
    madeAt: Math.min(changedAt, ...times),
    changedAt,
  };
}

/** Only what differs is a new choice, so that retyping a field doesn't outrank another laptop's change to it. */
export function withChanges(saved: TimedMap, changes: object, now: number): TimedMap {
  const changed = Object.entries({ made: true, ...changes }).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(saved[field]?.value),
  );
  return withChoices(saved, Object.fromEntries(changed), now);
}

/** `usual` is what the club's last party had. */
export function openingOf(
  plan: Plan,
  game: Game,
  usual: Pick<Opening, 'setup' | 'look'>,
  waits: boolean,
): Opening {
  const setup = { ...usual.setup, ...choicesFor(plan.choices, game.name) };
  const computers = plan.computers.filter(({ computer }) => game.seating.computers.includes(computer));
  return {
    setup,
    guests: [...guestsOf(plan, setup.prizePlan.buyInCents), ...computers],
    sums: plan.sums,
    itemUses: plan.itemUses,
    goalCents: plan.goalCents,
    waits,
    look: plan.look ?? usual.look,
    sponsors: plan.sponsors,
    oneOff: plan.oneOff ?? false,
    plan: plan.id === tonight ? null : plan.id,
  };
}

/** The same players, rules and prizes again, for a game that offers that. */
export function rematchOf({ game, state, roster, prizes, decor, clubLink }: Party): Opening | undefined {
  const again = game.setups.again?.(state);
  if (!again) return undefined;
  const guests = again.guests.map(({ id, givenName, computer }) => ({
    name: givenName,
    computer: computer ?? undefined,
    subFor: peopleById(roster).get(id)?.subFor,
  }));
  return { ...decor, ...clubLink, setup: { ...again.setup, prizePlan: prizes.plan }, guests, waits: false };
}

/** The same as a plan's fields and choices, to be changed before it opens. */
export function planAgain(party: Party): object | undefined {
  const opening = rematchOf(party);
  if (!opening) return undefined;
  const { name: game } = party.game;
  const { guests, setup, look, sponsors, oneOff } = opening;
  const people = guests.filter(({ computer }) => !computer);
  const fields: Partial<PlanFields> = {
    game,
    look,
    sponsors,
    oneOff,
    seats: people.map(({ name }) => ({ name })),
    subs: people.flatMap(({ name, subFor }) => (subFor === undefined ? [] : { name, member: subFor })),
    computers: guests.flatMap(({ name, computer }) => (computer ? { name, computer } : [])),
  };
  return {
    ...fields,
    ...Object.fromEntries(Object.entries(setup).map(([field, value]) => [`${game}/${field}`, value])),
  };
}
