import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Landing } from './held-view.ts';
import type { Throw } from './throw.ts';
import { ThrowQueue } from './throw-queue.ts';

/** Feeds a tray's queue, and tells the screen what has landed. */
export function useThrows(
  roll: Throw | null,
  landing?: Landing,
  onLanded?: (id: number) => void,
): ThrowQueue {
  const report = useRef<(id: number) => void>(() => {});
  report.current = (id) => {
    if (landing) landing.downId.value = id;
    onLanded?.(id);
  };
  const [queue] = useState(() => new ThrowQueue(roll, (id) => report.current(id)));

  useLayoutEffect(() => {
    queue.offer(roll);
    if (document.hidden) queue.settle();
  }, [JSON.stringify(roll)]);

  useLayoutEffect(() => {
    const settle = (): void => queue.settle();
    // A hidden page gets no frames, so its dice would never come down.
    document.addEventListener('visibilitychange', settle);
    if (landing) {
      landing.settle = settle;
      landing.downId.value = roll?.id ?? Number.NEGATIVE_INFINITY;
    }
    return () => {
      document.removeEventListener('visibilitychange', settle);
      settle();
      if (landing?.settle === settle) landing.downId.value = null;
    };
  }, [landing]);

  return queue;
}
