/** The value below which the given share of the samples lie. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

function rows(figures: object, prefix = ''): [string, string][] {
  return Object.entries(figures).flatMap(([name, value]): [string, string][] =>
    value && typeof value === 'object' ? rows(value, `${prefix}${name}.`) : [[prefix + name, String(value)]],
  );
}

/** Prints a benchmark's figures as a table, or with `--json` as one object on the last line. */
export function report(figures: object): void {
  const json = JSON.stringify(figures, (_, value) =>
    typeof value === 'number' ? Number(value.toFixed(4)) : value,
  );
  if (process.argv.includes('--json')) {
    console.log(json);
    return;
  }
  const table = rows(JSON.parse(json));
  const width = Math.max(...table.map(([name]) => name.length));
  for (const [name, value] of table) console.log(`${name.padEnd(width)}  ${value}`);
}
