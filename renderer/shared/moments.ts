import { useLayoutEffect, useRef } from 'preact/hooks';
import { connections } from './connection.ts';

/** Calls `play` once for each new moment, and for none that happened before this connection. */
export function useMoments<Moment extends { readonly id: number }>(
  moments: readonly Moment[] | undefined,
  play: (moment: Moment) => void,
): void {
  const seen = useRef({ connection: -1, id: 0 });
  useLayoutEffect(() => {
    if (!moments) return;
    const before = seen.current;
    const connection = connections.peek();
    const isCaughtUp = before.connection === connection;
    seen.current = { connection, id: Math.max(isCaughtUp ? before.id : 0, ...moments.map(({ id }) => id)) };
    if (isCaughtUp) moments.filter(({ id }) => id > before.id).forEach(play);
  }, [moments]);
}
