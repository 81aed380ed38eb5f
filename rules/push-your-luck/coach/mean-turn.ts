import { remember } from '../../remember.ts';
import type { TurnGraph } from './graph.ts';
import { highStakes } from './high-stakes.ts';
import { throwWorth } from './throw-worth.ts';

const worthsOf = remember(({ positions }: TurnGraph) =>
  positions.map((position) => ({ mayBank: position.mayBank, worth: throwWorth(position, positions.length) })),
);

/** By the least that may be banked. */
const tablesOf = remember((_graph: TurnGraph) => new Map<number, Float64Array>());

/** The worth of holding each position at each stake. Stakes only rise, so one pass from the top is exact. */
function solve(graph: TurnGraph, minimum: number, top: number): Float64Array {
  const worths = worthsOf(graph);
  const rows = top + graph.largestGain;
  const width = worths.length;
  const table = new Float64Array(rows * width);
  for (const [index, { safety, extra }] of highStakes(graph).holding.entries()) {
    for (let stake = top; stake < rows; stake++) table[stake * width + index] = safety * stake + extra;
  }
  for (let stake = top - 1; stake >= 0; stake--) {
    let cell = stake * width;
    for (const { mayBank, worth } of worths) {
      const throwing = worth(table, stake * width);
      table[cell++] = mayBank && stake >= minimum ? Math.max(stake, throwing) : throwing;
    }
  }
  return table;
}

/** The mean that is banked by throwing now and playing best after. All in the game's units. */
export function meanOfThrowing(graph: TurnGraph, index: number, stake: number, minimum: number): number {
  const { from, throwing } = highStakes(graph);
  const top = Math.max(from, minimum);
  const line = throwing[index];
  if (line && stake >= top) return line.safety * stake + line.extra;
  const tables = tablesOf(graph);
  const table = tables.get(minimum) ?? solve(graph, minimum, top);
  tables.set(minimum, table);
  return worthsOf(graph)[index]?.worth(table, stake * graph.positions.length) ?? 0;
}
