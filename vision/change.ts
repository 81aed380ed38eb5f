import type { SeenDie } from './reader.ts';
import { distance } from './spots.ts';

/**
 * What has become of the dice that lay in the tray.
 * `kept`: they lie there still, some perhaps pushed or taken. `joined`: more have come to lie beside them.
 * `thrown`: these are a new throw. `unclear`: only someone who was watching can say.
 */
export type Change = 'kept' | 'joined' | 'thrown' | 'unclear';

/** In sizes of a die: how far one may seem to move while it lies still, and how far a nudge moves it. */
const stillReach = 0.3;
const nudgeReach = 1.2;

function couldBeSame(first: SeenDie, second: SeenDie): boolean {
  return first.face === second.face || !first.sure || !second.sure;
}

/** Pairs each die with an earlier one that fits, the nearest first, and returns those left of each. */
function unpaired(
  before: readonly SeenDie[],
  now: readonly SeenDie[],
  fits: (earlier: SeenDie, die: SeenDie) => boolean,
): { gone: SeenDie[]; fresh: SeenDie[] } {
  const pairs = before.flatMap((earlier) =>
    now.filter((die) => fits(earlier, die)).map((die) => ({ earlier, die })),
  );
  const [gone, fresh] = [new Set(before), new Set(now)];
  for (const { earlier, die } of pairs.sort(
    (a, b) => distance(a.earlier, a.die) - distance(b.earlier, b.die),
  )) {
    if (gone.has(earlier) && fresh.delete(die)) gone.delete(earlier);
  }
  return { gone: [...gone], fresh: [...fresh] };
}

function within(reach: number): (earlier: SeenDie, die: SeenDie) => boolean {
  return (earlier, die) => couldBeSame(earlier, die) && distance(earlier, die) < reach * die.size;
}

/** Whether the dice kept their pattern, as when the tray or the camera is knocked. */
function slidTogether(before: readonly SeenDie[], now: readonly SeenDie[]): boolean {
  const [first] = now;
  if (!first || now.length < 2) return false;
  return before.some(({ x, y }) => {
    const back = now.map((die) => ({ ...die, x: die.x + x - first.x, y: die.y + y - first.y }));
    return unpaired(before, back, within(0.5)).fresh.length === 0;
  });
}

/** `expected` is the number of dice in the next throw, or 0 for any. */
export function changeBetween(lay: readonly SeenDie[], lie: readonly SeenDie[], expected: number): Change {
  // What is never read and never moves may be a mark on the tray, and must not pass for a die left lying.
  const isMark = (earlier: SeenDie, die: SeenDie): boolean =>
    !earlier.sure && !die.sure && within(stillReach)(earlier, die);
  const { gone: before, fresh: now } = unpaired(lay, lie, isMark);
  const { gone, fresh } = unpaired(before, now, within(stillReach));
  if (fresh.length === 0) return 'kept';
  const stayed = now.length - fresh.length;
  const isNudge = unpaired(before, now, within(nudgeReach)).fresh.length === 0 || slidTogether(before, now);
  if (isNudge && (stayed > 0 || now.length === before.length)) return 'kept';
  const turned = unpaired(gone, fresh, (earlier, die) => earlier.face === die.face).fresh.length;
  if (stayed > 0) {
    if (gone.length === 0) return 'joined';
    // One die pushed over among others that did not stir is an accident, unless one die was due.
    const isAccident = turned === 1 && stayed >= 2 && expected !== 1 && now.length <= before.length;
    return turned === 0 || isAccident ? 'kept' : 'unclear';
  }
  if (!isNudge && (turned > 0 || (now.length === before.length && now.length > 1))) return 'thrown';
  // Some of the same faces in other places: pushed there while the rest were taken, or thrown?
  return expected === 0 || expected === now.length ? 'unclear' : 'kept';
}

/** The dice to remember once `now` has been judged `kept`: those in view, and those that may be hidden. */
export function stillAround(before: readonly SeenDie[], now: readonly SeenDie[]): SeenDie[] {
  if (now.length >= before.length) return [...now];
  const near = unpaired(before, now, within(nudgeReach));
  return [...now, ...unpaired(near.gone, near.fresh, couldBeSame).gone];
}
