import { type Change, changeBetween, stillAround } from './change.ts';
import { coverOf, type Glimpse, glimpseOf, hasMoved, isBlack } from './glimpse.ts';
import type { Picture } from './picture.ts';
import type { SeenDie } from './reader.ts';

/** The tray once it has come to rest. Any change but `kept` is a throw to count or to ask about. */
export interface Rest {
  readonly dice: readonly SeenDie[];
  readonly glimpse: Glimpse;
  readonly change: Change;
}

type Scene = Pick<Rest, 'dice' | 'glimpse'>;

const stillMs = 300;
/** A die may still be on its way, or a second look may settle a doubt. */
const patienceMs = { count: 1200, doubt: 550 };
/** No hand keeps this still: it is a glass, another light, or the tray in a new place. */
const furnitureMs = 3000;
const rereadMs = 200;

/** Follows the frames of one tray, and tells each throw once. */
export class TrayWatch {
  private still: { readonly glimpse: Glimpse; readonly since: number; nextRead: number } | null = null;
  /** The latest scenes with no hand in them. One may have been a hand after all, so two are kept. */
  private uncovered: Scene[] = [];
  /** The dice already dealt with. They are forgotten only when the tray is plainly empty. */
  private known: Scene | null = null;

  constructor(private readonly read: (picture: Picture) => Promise<SeenDie[]>) {}

  get isAtRest(): boolean {
    return this.still?.nextRead === Number.POSITIVE_INFINITY;
  }

  /** `now` is in milliseconds; `expected` is the number of dice due, or 0 for any. */
  async see(picture: Picture, now: number, expected: number): Promise<Rest | null> {
    const glimpse = glimpseOf(picture);
    if (!this.still || hasMoved(this.still.glimpse, glimpse)) {
      this.still = { glimpse, since: now, nextRead: now + stillMs };
      return null;
    }
    const { still } = this;
    if (now < still.nextRead) return null;
    still.nextRead = now + rereadMs;
    const scene = { glimpse, dice: await this.read(picture) };
    const isCovered = this.isCovered(scene);
    // Dice that lie there when the camera starts were thrown earlier.
    const change = this.known ? changeBetween(this.known.dice, scene.dice, expected) : 'kept';
    if (now - still.since < waitMs(scene.dice, change, expected, isCovered)) return null;
    still.nextRead = Number.POSITIVE_INFINITY;
    this.uncovered = [scene, ...(isCovered ? this.uncovered.slice(0, 1) : this.uncovered.slice(1))];
    // A camera's first frames are often black, and say nothing of what lies in the tray.
    if (this.known || !isBlack(glimpse)) this.remember(scene, change);
    return { ...scene, change };
  }

  private isCovered({ glimpse, dice }: Scene): boolean {
    const hides = (earlier: Scene): boolean =>
      coverOf(earlier.glimpse, glimpse, [...earlier.dice, ...dice]) === 'thing';
    return this.uncovered.length > 0 && this.uncovered.every(hides);
  }

  private remember(scene: Scene, change: Change): void {
    const { known } = this;
    const isEmptied =
      known && scene.dice.length === 0 && coverOf(known.glimpse, scene.glimpse, known.dice) === 'none';
    if (!known || change !== 'kept' || isEmptied) this.known = scene;
    else this.known = { glimpse: known.glimpse, dice: stillAround(known.dice, scene.dice) };
  }
}

function waitMs(dice: readonly SeenDie[], change: Change, expected: number, isCovered: boolean): number {
  if (isCovered) return furnitureMs;
  if (change === 'kept') return 0;
  if (change === 'unclear' || (expected > 0 && dice.length !== expected)) return patienceMs.count;
  return dice.every((die) => die.sure) ? 0 : patienceMs.doubt;
}
