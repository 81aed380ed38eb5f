import { remember } from '../../remember.ts';
import { type TurnGraph, throwWorth } from './graph.ts';
import { highStakes } from './high-stakes.ts';

/** A chance below this is lost in the rounding of 1, and counts as none. */
const negligible = 1e-16;

/** A row for each shortfall, after `largestGain` rows for having enough. It grows as far as it is asked. */
interface Chances {
  table: Float64Array;
  rows: number;
  hopeless: boolean;
}

const chancesOf = remember((graph: TurnGraph): Chances => {
  const rows = graph.largestGain + 1;
  const safeties = highStakes(graph).holding.map(({ safety }) => safety);
  const table = new Float64Array(rows * safeties.length);
  for (let row = 0; row < rows; row++) table.set(safeties, row * safeties.length);
  return { table, rows, hopeless: false };
});

function extend(chances: Chances, { positions }: TurnGraph, rows: number): void {
  const width = positions.length;
  for (; chances.rows < rows && !chances.hopeless; chances.rows++) {
    const row = chances.rows * width;
    if (row === chances.table.length) {
      const larger = new Float64Array(2 * row);
      larger.set(chances.table);
      chances.table = larger;
    }
    let cell = row;
    let best = 0;
    for (const position of positions) {
      const chance = throwWorth(position, chances.table, row, -width);
      chances.table[cell++] = chance;
      if (chance > best) best = chance;
    }
    chances.hopeless = best < negligible;
  }
}

/** The chance of banking at least `shortfall` more units, by throwing now and playing for just that. */
export function chanceOfThrowing(graph: TurnGraph, index: number, shortfall: number): number {
  const position = graph.positions[index];
  if (!position) return 0;
  const chances = chancesOf(graph);
  const row = graph.largestGain + Math.max(0, shortfall);
  extend(chances, graph, row + 1);
  const width = graph.positions.length;
  return row < chances.rows ? throwWorth(position, chances.table, row * width, -width) : 0;
}
