import { signal } from '@preact/signals';
import type { Throw } from './throw.ts';

export interface Showing {
  readonly roll: Throw | null;
  /** `landed` dice were seen to roll; `placed` ones were not, or were cut short. */
  readonly phase: 'rolling' | 'landed' | 'placed';
  /** Another throw is waiting, or this one had to. */
  readonly hurried: boolean;
}

/** However slow the device, no result is kept back longer than this. */
const longestRollMs = 3500;
/** How long a result stays in sight when another throw is waiting. */
const glanceMs = 350;

/** Decides which throw a tray shows: each new one once, and never more than one behind. */
export class ThrowQueue {
  readonly showing;
  private newestId: number;
  private waiting: Throw | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    first: Throw | null,
    private readonly onLanded: (id: number) => void,
  ) {
    this.newestId = first?.id ?? Number.NEGATIVE_INFINITY;
    this.showing = signal<Showing>({ roll: first, phase: 'placed', hurried: false });
  }

  offer(roll: Throw | null): void {
    const showing = this.showing.peek();
    if (roll && roll.id > this.newestId) {
      this.newestId = roll.id;
      if (showing.phase !== 'rolling' && !this.waiting) this.start(roll, false);
      else {
        this.waiting = roll;
        this.showing.value = { ...showing, hurried: true };
      }
    } else if (roll && roll.id === this.waiting?.id) this.waiting = roll;
    else if (!this.waiting && roll?.id === showing.roll?.id) this.showing.value = { ...showing, roll };
    else this.place(roll);
  }

  /** The dice of this throw have stopped. */
  rest(id: number): void {
    const showing = this.showing.peek();
    if (showing.phase !== 'rolling' || showing.roll?.id !== id) return;
    clearTimeout(this.timer);
    this.showing.value = { ...showing, phase: 'landed' };
    if (this.waiting) this.timer = setTimeout(() => this.waiting && this.start(this.waiting, true), glanceMs);
    this.onLanded(id);
  }

  /** Puts the newest throw down at once. */
  settle(): void {
    const { roll, phase } = this.showing.peek();
    if (this.waiting || phase === 'rolling') this.place(this.waiting ?? roll);
  }

  private start(roll: Throw, hurried: boolean): void {
    this.waiting = null;
    this.showing.value = { roll, phase: 'rolling', hurried };
    this.timer = setTimeout(() => this.settle(), longestRollMs);
  }

  private place(roll: Throw | null): void {
    const wasOwed = this.waiting !== null || this.showing.peek().phase === 'rolling';
    clearTimeout(this.timer);
    this.waiting = null;
    this.showing.value = { roll, phase: 'placed', hurried: false };
    if (wasOwed) this.onLanded(this.newestId);
  }
}
