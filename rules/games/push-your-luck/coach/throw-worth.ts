import type { Position } from '../scoring/graph.ts';

/** What a throw is worth at the stake whose row of the table starts at `row`. */
export type ThrowWorth = (table: Float64Array, row: number) => number;

/** Outcomes as a tree of choices, so that those which begin alike are weighed once. Node 0 is no choice yet. */
interface Tree {
  readonly offsets: Int32Array;
  readonly parents: Int32Array;
  /** The chance of the outcomes whose last choice is this node. */
  readonly chances: Float64Array;
  readonly best: Float64Array;
}

/**
 * A throw's worth is the average of the best choice from each outcome, a bust being worth nothing.
 * A table has a row of positions for each stake, and `stride` leads from one stake's row to the next's.
 * This runs millions of times, hence the flat arrays.
 */
export function throwWorth({ outcomes }: Position, stride: number): ThrowWorth {
  const [offsets, parents, chances] = [[0], [0], [0]];
  const nodes = new Map<string, number>();
  for (const { chance, steps } of outcomes) {
    let node = 0;
    for (const { gain, next } of steps) {
      const key = `${node} ${gain} ${next}`;
      if (!nodes.has(key)) {
        nodes.set(key, offsets.push(gain * stride + next) - 1);
        parents.push(node);
        chances.push(0);
      }
      node = nodes.get(key) ?? 0;
    }
    chances[node] = chance + (chances[node] ?? 0);
  }
  const tree = {
    offsets: Int32Array.from(offsets),
    parents: Int32Array.from(parents),
    chances: Float64Array.from(chances),
    best: new Float64Array(offsets.length),
  };
  return (table, row) => weigh(tree, table, row);
}

function weigh({ offsets, parents, chances, best }: Tree, table: Float64Array, row: number): number {
  let worth = 0;
  for (let node = 1; node < offsets.length; node++) {
    const after = table[row + (offsets[node] as number)] as number;
    let better = best[parents[node] as number] as number;
    if (after > better) better = after;
    best[node] = better;
    worth += (chances[node] as number) * better;
  }
  return worth;
}
