import { memoize } from '#rules/core/memoize.ts';
import type { TurnGraph } from '../scoring/graph.ts';
import { highStakes, isEndless } from './high-stakes.ts';
import { type ThrowWorth, throwWorth } from './throw-worth.ts';

/** Stands for a bank that the rules don't allow. */
export const noBank = -1;

/** The chance of winning after each way in which a turn can end. */
export interface Endings {
  /** For each position, by stake. Any larger stake is worth the same as the last. */
  readonly banks: readonly Float64Array[];
  readonly bust: number;
  /** The last stake is an exact finish: it is banked from any position, and any more is a bust. */
  readonly isFinish: boolean;
}

/** One turn, played to win. It holds what each position at each stake adds to the chance that a bust would leave. */
export class TurnTable {
  private readonly worths: readonly ThrowWorth[];
  private readonly safeties: readonly number[];
  private table = new Float64Array();

  constructor(private readonly graph: TurnGraph) {
    const { positions } = graph;
    this.worths = positions.map((position) => throwWorth(position, positions.length));
    this.safeties = isEndless(graph)
      ? positions.map(() => 1)
      : highStakes(graph).holding.map(({ safety }) => safety);
  }

  solve({ banks, bust, isFinish }: Endings): this {
    const { positions, largestGain } = this.graph;
    const width = positions.length;
    const last = (banks[0]?.length ?? 0) - 1;
    const cells = (last + largestGain + 1) * width;
    if (this.table.length < cells) this.table = new Float64Array(2 * cells);
    const { table, worths } = this;
    for (const [index, safety] of this.safeties.entries()) {
      const most = Math.max(0, (banks[index]?.[last] ?? 0) - bust);
      table[last * width + index] = isFinish ? most : safety * most;
      for (let cell = (last + 1) * width + index; cell < cells; cell += width)
        table[cell] = isFinish ? 0 : safety * most;
    }
    // No throw is worth more than a certain win, less its risk.
    const ceilings = positions.map((position) => (1 - position.bust) * (1 - bust));
    const banked = positions.map(({ mayBank }, index) => (mayBank ? banks[index] : undefined));
    for (let stake = last - 1; stake >= 0; stake--) {
      const row = stake * width;
      for (let index = width - 1; index >= 0; index--) {
        const bank = banked[index];
        const banking = bank ? (bank[stake] as number) - bust : noBank;
        table[row + index] =
          banking >= (ceilings[index] as number)
            ? banking
            : Math.max(banking, (worths[index] as ThrowWorth)(table, row));
      }
    }
    return this;
  }

  /** Good until the next turn is solved. */
  throwing(index: number, stake: number): number {
    return this.worths[index]?.(this.table, stake * this.worths.length) ?? 0;
  }
}

export const turnTableOf = memoize((graph: TurnGraph) => new TurnTable(graph));

/** Where a bank is worth the same from every position. */
export function fromAnywhere({ positions }: TurnGraph, banks: Float64Array): Float64Array[] {
  return positions.map(() => banks);
}
