import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';

const partOf = (file) =>
  file
    .split(sep)
    .slice(0, file.startsWith('games') ? 3 : 1)
    .join('/');

// The console also shows the TV and the phones' parts, so one page has all of their styles.
test('no two parts of the app style the same class on its own', () => {
  const owners = new Map();
  for (const file of readdirSync('renderer', { recursive: true }).filter((name) => name.endsWith('.css'))) {
    for (const [, name] of readFileSync(`renderer/${file}`, 'utf8').matchAll(/^\.([\w-]+)(?:,| \{)$/gm)) {
      owners.set(name, new Set(owners.get(name)).add(partOf(file)));
    }
  }
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, parts]) => parts.size > 1)).toEqual([]);
});
