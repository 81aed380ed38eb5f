import { randomInt } from 'node:crypto';

interface WaitingTv {
  readonly number: number;
  readonly address: string;
  knockedAt: number;
}

/** A waiting TV's page asks again every few seconds, so one this quiet has gone. */
const quietMs = 15_000;
const mostWaiting = 12;
const mostFromOneAddress = 3;

/** TVs that ask to be let in. Each shows a number, by which the host knows it on the laptop. */
export class WaitingTvs {
  private readonly byCode = new Map<string, WaitingTv>();
  private readonly refused = new Set<string>();

  /** The number for the TV to show; undefined when it was refused, or too many are waiting. */
  knock(code: string, address: string): number | undefined {
    const known = this.byCode.get(code);
    if (known) {
      known.knockedAt = Date.now();
      return known.number;
    }
    const taken = this.numbers();
    const alike = [...this.byCode.values()].filter((tv) => tv.address === address);
    if (this.refused.has(code) || taken.length >= mostWaiting || alike.length >= mostFromOneAddress) {
      return undefined;
    }
    let number: number;
    do number = randomInt(1000, 10_000);
    while (taken.includes(number));
    this.byCode.set(code, { number, address, knockedAt: Date.now() });
    return number;
  }

  numbers(): number[] {
    for (const [code, { knockedAt }] of this.byCode) {
      if (Date.now() - knockedAt > quietMs) this.byCode.delete(code);
    }
    return [...this.byCode.values()].map(({ number }) => number);
  }

  /** Ends a TV's wait, and gives its code. */
  answer(number: number, letIn: boolean): string | undefined {
    const [code] = [...this.byCode].find(([, tv]) => tv.number === number) ?? [];
    if (code === undefined) return undefined;
    this.byCode.delete(code);
    if (!letIn) this.refused.add(code);
    return code;
  }

  /** A TV that was refused may ask again. */
  clear(): void {
    this.byCode.clear();
    this.refused.clear();
  }
}
