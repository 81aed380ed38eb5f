import { bellKey, currencyKey, deletedKey, mergesIn, oneOffKey, setupKey } from '#rules/club/choices.ts';
import type { SavedPlans } from '#rules/club/schemas.ts';
import { savedPlansSchema } from '#rules/club/schemas.ts';
import type { ChoicesTaken } from '#rules/club/views.ts';
import type { Game } from '#rules/core/game.ts';
import { timedMapSchema } from '#rules/core/schemas.ts';
import type { TimedMap } from '#rules/core/timed-map.ts';
import { changedKeys, newestOf, withChoices } from '#rules/core/timed-map.ts';
import { games } from '#rules/games/games.ts';
import type { Opening } from '#rules/party/commands/open.ts';
import { usualSetupOf } from '#rules/party/commands/open.ts';
import { usableChoices } from '#rules/party/plan/saved-plan.ts';
import { isFundraiser } from '#rules/party/prizes/prize-plan.ts';
import type { Pitches } from '#rules/protocol/microphone/schemas.ts';
import { pitchesSchema } from '#rules/protocol/microphone/schemas.ts';
import type { Fields } from '#rules/upgrades/step.ts';
import type { SavedParty, Store } from '../store/store.ts';
import { deletionOf, withOneVersionLeft } from './deletions.ts';
import type { Book } from './read-book.ts';
import { marksOf } from './same-party.ts';

const choicesKey = 'choices';
const plansKey = 'plans';
/** In one party's file, the choices that are about that party. */
export const partyKey = 'party';

/** What the host has chosen for the club, which travels with its book. Join codes and devices stay with the laptop. */
export class ClubChoices {
  constructor(private readonly store: Store) {}

  get all(): TimedMap {
    return this.store.setting(choicesKey, timedMapSchema, 'often') ?? {};
  }

  get plans(): SavedPlans {
    return this.store.setting(plansKey, savedPlansSchema) ?? {};
  }

  get bell(): { readonly pitches: Pitches | null; readonly chosenAt: number } | undefined {
    const bell = this.all[bellKey];
    return bell && { pitches: pitchesSchema.safeParse(bell.value).data ?? null, chosenAt: bell.at };
  }

  /** What travels in the whole book's file. */
  get settings(): Book['settings'] {
    return { [choicesKey]: this.all, [plansKey]: this.plans };
  }

  /** What travels in one party's own file. */
  settingsOf({ openedAt }: SavedParty): Book['settings'] {
    const keys = [oneOffKey(openedAt), currencyKey(openedAt)];
    return { [partyKey]: Object.fromEntries(Object.entries(this.all).filter(([key]) => keys.includes(key))) };
  }

  choose(choices: Fields): void {
    this.store.saveSetting(choicesKey, withChoices(this.all, choices, Date.now()));
  }

  savePlans(plans: SavedPlans): void {
    this.store.saveSetting(plansKey, plans);
  }

  /** The game's own set-up, with the rules and prizes of the club's last party. */
  usualSetup(game: Game): Opening['setup'] {
    return { ...usualSetupOf(game), ...usableChoices(game, Object(this.all[setupKey(game.name)]?.value)) };
  }

  /** The club's next party starts from this set-up. */
  chooseSetup(game: Game, setup: object): void {
    const lasting = Object.entries(setup).filter(
      ([field]) => field === 'prizePlan' || game.setups.lasting.includes(field),
    );
    // The club's next night is not for this one's cause.
    const prizes =
      Object(setup).prizePlan && isFundraiser(Object(setup).prizePlan)
        ? { prizePlan: this.usualSetup(game).prizePlan }
        : {};
    this.choose({ [setupKey(game.name)]: { ...Object.fromEntries(lasting), ...prizes } });
  }

  noteDeleted(partyId: string, isDeleted: boolean): void {
    const party = this.store.withLengths().find(({ id }) => id === partyId);
    if (party)
      this.choose(
        Object.fromEntries(marksOf(this.store, party).map((mark) => [deletedKey(mark), isDeleted])),
      );
  }

  /** Takes each of a file's choices that is newer than ours. `isSpared` is for a party that stays as it is. */
  take({ settings, parties }: Book, isSpared: (id: string) => boolean): ChoicesTaken {
    const ours = this.all;
    const setupsBefore = games.map((game) => JSON.stringify(this.usualSetup(game)));
    const theirs = timedMapSchema.safeParse(settings[choicesKey] ?? settings[partyKey]).data ?? {};
    const joined = withOneVersionLeft(this.store, parties, ours, theirs);
    if (joined !== ours) this.store.saveSetting(choicesKey, joined);
    const changed = changedKeys(ours, joined);
    const countOf = (kinds: RegExp): number => changed.filter((key) => kinds.test(key)).length;
    const customs = countOf(/^(custom|sub|one-off|version)\//);
    const plans = this.takePlans(savedPlansSchema.safeParse(settings[plansKey]).data ?? {});
    return {
      rules: games
        .filter((game, place) => JSON.stringify(this.usualSetup(game)) !== setupsBefore[place])
        .map(({ name }) => name),
      names: countOf(/^(retired|stays)\//) + mergesChanged(ours, joined),
      ...this.followDeletions(joined, isSpared),
      bell: joined[bellKey] !== ours[bellKey],
      ...(plans > 0 && { plans }),
      ...(customs > 0 && { customs }),
    };
  }

  private followDeletions(
    choices: TimedMap,
    isSpared: (id: string) => boolean,
  ): Pick<ChoicesTaken, 'deleted' | 'broughtBack'> {
    const { store } = this;
    const moved = store.withLengths().filter((party) => {
      const newest = deletionOf(store, party, choices);
      return newest && !isSpared(party.id) && Boolean(newest.value) === (party.deletedAt === null);
    });
    for (const { id, deletedAt } of moved) store.setDeletedAt(id, deletedAt === null ? Date.now() : null);
    const deleted = moved.filter(({ deletedAt }) => deletedAt === null).length;
    return { deleted, broughtBack: moved.length - deleted };
  }

  /** Returns how many are new or changed. */
  private takePlans(theirs: SavedPlans): number {
    const { plans: ours } = this;
    const joined = Object.entries(theirs).map(
      ([id, plan]) => [id, newestOf(savedIn(ours, id), plan)] as const,
    );
    const changed = joined.filter(([id, plan]) => plan !== ours[id]);
    if (changed.length > 0) this.savePlans({ ...ours, ...Object.fromEntries(changed) });
    return changed.length;
  }
}

export function savedIn(plans: SavedPlans, id: string): TimedMap {
  return (Object.hasOwn(plans, id) && plans[id]) || {};
}

function mergesChanged(before: TimedMap, after: TimedMap): number {
  const [was, is] = [mergesIn(before), mergesIn(after)];
  return [...new Set([...was.keys(), ...is.keys()])].filter((key) => was.get(key)?.[1] !== is.get(key)?.[1])
    .length;
}
