import { useEffect, useState } from 'preact/hooks';

/** Long enough to find a name, and then to read what stands beside it. */
const pageMs = 9000;

export interface Page<Item> {
  readonly items: readonly Item[];
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

/** Turns through a list that is too long for the screen, in pages of even length. */
export function usePage<Item>(all: readonly Item[], most: number): Page<Item> {
  const count = Math.max(1, Math.ceil(all.length / most));
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (count === 1) return undefined;
    const timer = setInterval(() => setTurns((old) => old + 1), pageMs);
    return () => clearInterval(timer);
  }, [count]);
  const index = turns % count;
  const start = (page: number): number => Math.ceil((page * all.length) / count);
  return { items: all.slice(start(index), start(index + 1)), number: index + 1, count };
}
