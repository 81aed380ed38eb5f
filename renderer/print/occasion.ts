import { useEffect, useState } from 'preact/hooks';
import { blistersRuleSets } from '../../rules/blisters/rule-sets.ts';
import { type BuncoRules, buncoRuleSets, nameRound } from '../../rules/bunco/rule-sets.ts';
import { seatNumbers } from '../../rules/bunco/seats.ts';
import type { RoomView } from '../../rules/bunco/views.ts';
import { farkleRuleSets } from '../../rules/farkle/rule-sets.ts';
import type { GameName, ListedGuest } from '../../rules/game.ts';
import type { LuckRules } from '../../rules/push-your-luck/variants.ts';
import type { LuckView } from '../../rules/push-your-luck/view.ts';
import type { Answer } from '../../rules/wire.ts';
import { arrived } from '../console/setup/draft.ts';
import { askQuietly } from '../shared/outbox.ts';

/** What the cards and sheets are printed for: the open party, or one still to come. */
export interface Occasion<Rules = BuncoRules | LuckRules> {
  readonly rules: Rules;
  readonly title: string;
  readonly guests: readonly ListedGuest[];
  /** The guests have moved on from their first tables. */
  readonly underWay: boolean;
  readonly tableCount: number;
  /** Each table's join link, while phones are on. */
  readonly links: readonly string[];
}

export function isBunco(occasion: Occasion): occasion is Occasion<BuncoRules> {
  return !('game' in occasion.rules);
}

export function openOccasion(view: RoomView | LuckView, links: readonly string[]): Occasion {
  const { rules, title } = view;
  if ('players' in view) {
    return {
      rules,
      title,
      links,
      guests: view.players.filter(({ left }) => !left),
      underWay: false,
      tableCount: 1,
    };
  }
  const guests = view.standings
    .filter(({ left }) => !left)
    .map(({ name, seated }) => ({ name, table: seated?.table }));
  // The host may have added a set.
  const sets = nameRound(view.rules, view.plannedRounds).set;
  return {
    rules: { ...view.rules, sets },
    title,
    links,
    guests,
    underWay: view.round.number > 1,
    tableCount: view.tables.length,
  };
}

const classics = {
  bunco: buncoRuleSets.classic,
  farkle: farkleRuleSets.classic,
  blisters: blistersRuleSets.classic,
} as const;
const usualTableCount = 3;

/** The guest list in the making, under the rules that the game was last played by. */
export function useComingOccasion(game: GameName): Occasion | undefined {
  const [last, setLast] = useState<Answer<Pick<Occasion, 'rules'>>>();
  useEffect(() => {
    void askQuietly('party', { type: 'last-setup', game }).then(setLast);
  }, [game]);
  if (!last) return undefined;
  const guests = arrived.value;
  return {
    rules: last.result?.rules ?? classics[game],
    title: '',
    guests,
    underWay: false,
    tableCount: game === 'bunco' ? Math.ceil(guests.length / seatNumbers.length) || usualTableCount : 1,
    links: [],
  };
}
