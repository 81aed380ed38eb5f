/** Runs a job at once when it has rested, and otherwise once its rest is over. */
export class Pace {
  private restedAt = 0;
  private timer: NodeJS.Timeout | undefined;

  /** The job returns how many milliseconds to rest. */
  constructor(private readonly job: () => number) {}

  ask(): void {
    if (this.timer) return;
    const waitMs = this.restedAt - performance.now();
    if (waitMs <= 0) this.run();
    else this.timer = setTimeout(() => this.run(), waitMs).unref();
  }

  /** Cuts the rest short, if the job is waiting for it. */
  hurry(): void {
    if (this.timer) this.run();
  }

  run(): void {
    this.cancel();
    this.restedAt = performance.now() + this.job();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
