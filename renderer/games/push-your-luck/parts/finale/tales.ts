import { figure } from '#renderer/shared/money.ts';
import type { GuestId } from '#rules/core/guests.ts';
import type { PlayerReview, Review } from '#rules/games/push-your-luck/review.ts';
import type { LuckView } from '#rules/games/push-your-luck/view.ts';
import { playerIn } from '#rules/games/push-your-luck/view.ts';
import { words } from '../words.ts';

const outOfHundred = (chance = 0): number => Math.round(100 * chance);

export function turningPointWords(view: LuckView, { turningPoint, swings }: Review): string | null {
  if (!turningPoint) return null;
  const t = words().review;
  const { player, points, winner, at } = turningPoint;
  const nameOf = (id: GuestId): string => playerIn(view, id)?.name ?? '';
  const what = points > 0 ? t.banked(nameOf(player), figure(points)) : t.lostTurn(nameOf(player));
  return `${what} ${t.swung(nameOf(winner), outOfHundred(swings[at - 1]?.[winner]), outOfHundred(swings[at]?.[winner]))}`;
}

export function boldestWords({ boldest }: PlayerReview): string {
  const t = words().review;
  if (!boldest) return t.neverBold;
  return (boldest.wasLost ? t.boldLost : t.boldPaid)(figure(boldest.points), boldest.dice);
}

export function costliestWords({ costliest }: PlayerReview): string {
  const t = words().review;
  if (!costliest) return t.noCost;
  const { made, better, cost } = costliest;
  const tell = (ways: typeof t.made, { move, points, dice }: typeof made): string =>
    ways[move === 'throw' && points === 0 ? 'afresh' : move](figure(points), dice);
  return t.costly(tell(t.made, made), tell(t.better, better), outOfHundred(cost));
}
