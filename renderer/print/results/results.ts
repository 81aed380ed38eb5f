import type { Award } from '../../../rules/bunco/awards.ts';
import type { RoomView } from '../../../rules/bunco/views.ts';
import type { GuestId } from '../../../rules/guests.ts';
import { type LuckView, ranked } from '../../../rules/push-your-luck/view.ts';
import type { PartyView } from '../../../rules/wire.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { pushYourLuckTexts } from '../../../texts/push-your-luck/index.ts';
import { formatDay } from '../../shared/dates.ts';
import { formatMoney } from '../../shared/money.ts';
import { say } from '../../shared/preferences.ts';
import { words } from '../words.ts';

interface ResultRow {
  readonly id: GuestId;
  readonly place: number;
  readonly name: string;
  readonly left: boolean;
  readonly counts: readonly number[];
}

interface ResultPrize {
  readonly name: string;
  readonly gift: string;
  /** Its money and its gift. */
  readonly worth: string;
  /** `part` is set where money is split. */
  readonly winners: readonly { id: GuestId; name: string; cents: number; part: string | null }[];
  /** Why it has no winner. */
  readonly unclaimed: string | null;
}

/** Any game's results, in the language in force: what the sheet, the picture and the spreadsheet share. */
export interface Results {
  readonly title: string;
  readonly subtitle: string;
  readonly heldAt: number;
  readonly finished: boolean;
  readonly champions: readonly string[];
  /** The headings of each row's counts, the one that ranks first. */
  readonly counts: readonly string[];
  readonly rows: readonly ResultRow[];
  /** The largest first. */
  readonly prizes: readonly ResultPrize[];
  /** The pot and the cause, a sentence each. */
  readonly money: readonly string[];
}

type Outcome = Pick<Results, 'counts' | 'rows' | 'prizes' | 'money'>;

function prizeOf({ kind, cents, gift, status, winners }: Award): ResultPrize {
  const isSplit = cents > 0 && winners.length > 1;
  return {
    name: say(commonTexts).prizes[kind],
    gift,
    worth: [cents > 0 && formatMoney(cents), gift].filter(Boolean).join(' + '),
    winners: winners.map((winner) => ({ ...winner, part: isSplit ? formatMoney(winner.cents) : null })),
    unclaimed: status === 'won' ? null : words().results.unclaimed[status],
  };
}

function buncoOutcome({ standings, awards, pot, prizePlan }: RoomView): Outcome {
  const t = words().results;
  // On paper nobody need enter points.
  const points = standings.some((guest) => guest.points > 0) ? (['points'] as const) : [];
  const counts = ['wins', 'losses', 'buncos', 'babyBuncos', ...points] as const;
  return {
    counts: counts.map((count) => t[count]),
    rows: standings.map((guest) => {
      const { id, place, name, left } = guest;
      return { id, place, name, left, counts: counts.map((count) => guest[count]) };
    }),
    prizes: awards.map(prizeOf).reverse(),
    money: [
      ...(pot.totalCents > 0 ? [t.pot(formatMoney(pot.totalCents))] : []),
      ...(pot.causeCents > 0 ? [t.raised(formatMoney(pot.causeCents), prizePlan.cause.name)] : []),
    ],
  };
}

function luckOutcome(view: LuckView): Outcome {
  const t = words().results;
  const { end, busts } = say(pushYourLuckTexts);
  return {
    counts: [
      view.game === 'blisters' ? t.miles : t.points,
      end.turns,
      end.bestTurn,
      end.average,
      busts[view.game],
    ],
    rows: ranked(view).map(({ id, place, name, left, ...player }) => ({
      id,
      place,
      name,
      left,
      counts: [player.score, player.turns, player.bestTurn, player.average, player.busts],
    })),
    prizes: [],
    money: [],
  };
}

export function resultsOf({ game, view }: PartyView<RoomView | LuckView>, heldAt: number): Results {
  const t = words().results;
  const outcome = 'players' in view ? luckOutcome(view) : buncoOutcome(view);
  const finished = view.phase === 'finished';
  const gameName = say(commonTexts).games[game];
  const leaders = outcome.rows.filter(({ place, counts: [score = 0] }) => place === 1 && score > 0);
  return {
    ...outcome,
    title: view.title || gameName,
    subtitle: [view.title && gameName, finished ? t.final : t.soFar, formatDay(heldAt)]
      .filter(Boolean)
      .join(' · '),
    heldAt,
    finished,
    champions: finished ? leaders.map(({ name }) => name) : [],
  };
}
