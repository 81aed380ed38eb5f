import type { Size } from '../line-up.ts';

/** The share of full resolution at which moving dice are drawn. Dice at rest are always drawn in full. */
const scales = [1, 0.7, 0.5, 0.35];
/** Between frames. A TV that shows 30 a second is not slow. */
const slowMs = 42;
const quickMs = 20;
const hopelessMs = 100;
const hopelessThrows = 2;
const quickThrows = 8;
const mostPixels = 1920 * 1200;

export function fullPixelRatio({ width, height }: Size, deviceRatio: number): number {
  return Math.min(deviceRatio, 2, Math.sqrt(mostPixels / (width * height)));
}

/** Steps the resolution down after a slow throw, and back up after a run of quick ones. */
export class Quality {
  private level = 0;
  private quickRun = 0;
  private hopelessRun = 0;

  get scale(): number {
    return scales[this.level] ?? 1;
  }

  /** Even the lowest resolution stutters: flat dice would be better. */
  get hopeless(): boolean {
    return this.hopelessRun >= hopelessThrows;
  }

  judge(frameGapsMs: readonly number[]): void {
    const median = [...frameGapsMs].sort((a, b) => a - b)[frameGapsMs.length >> 1];
    if (median === undefined) return;
    const lowest = scales.length - 1;
    this.hopelessRun = median > hopelessMs && this.level === lowest ? this.hopelessRun + 1 : 0;
    this.quickRun = median < quickMs ? this.quickRun + 1 : 0;
    if (median > slowMs) this.level = Math.min(lowest, this.level + (median > hopelessMs ? 2 : 1));
    if (this.quickRun >= quickThrows) {
      this.level = Math.max(0, this.level - 1);
      this.quickRun = 0;
    }
  }
}
