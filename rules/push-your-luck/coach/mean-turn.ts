import { remember } from '../../remember.ts';
import { type TurnGraph, throwWorth } from './graph.ts';
import { highStakes } from './high-stakes.ts';

const tablesOf = remember((_graph: TurnGraph) => new Map<number, Float64Array>());

/** The worth of holding each position at each stake. Stakes only rise, so one pass from the top is exact. */
function solve(graph: TurnGraph, minimum: number, top: number): Float64Array {
  const { positions, largestGain } = graph;
  const width = positions.length;
  const table = new Float64Array((top + largestGain) * width);
  for (const [index, { safety, extra }] of highStakes(graph).holding.entries()) {
    for (let stake = top; stake < top + largestGain; stake++)
      table[stake * width + index] = safety * stake + extra;
  }
  for (let stake = top - 1; stake >= 0; stake--) {
    let cell = stake * width;
    for (const position of positions) {
      const throwing = throwWorth(position, table, stake * width, width);
      table[cell++] = position.mayBank && stake >= minimum ? Math.max(stake, throwing) : throwing;
    }
  }
  return table;
}

/** The mean that is banked by throwing now and playing best after. All in the game's units. */
export function meanOfThrowing(graph: TurnGraph, index: number, stake: number, minimum: number): number {
  const { from, throwing } = highStakes(graph);
  const top = Math.max(from, minimum);
  const position = graph.positions[index];
  const line = throwing[index];
  if (!position || !line) return 0;
  if (stake >= top) return line.safety * stake + line.extra;
  const tables = tablesOf(graph);
  const table = tables.get(minimum) ?? solve(graph, minimum, top);
  tables.set(minimum, table);
  return throwWorth(position, table, stake * graph.positions.length, graph.positions.length);
}
