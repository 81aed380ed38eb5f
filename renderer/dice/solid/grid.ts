/** The triangles of a sheet of vertices that are listed row by row from `first`. */
export function gridIndex(columns: number, rows: number, first = 0): number[] {
  const index: number[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      const corner = first + row * columns + column;
      index.push(corner, corner + 1, corner + columns, corner + 1, corner + columns + 1, corner + columns);
    }
  }
  return index;
}
