import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** A finger leaves the screen between two taps; it has not left the list. */
const lingerMs = 1500;

interface ListProps {
  readonly ref: RefObject<HTMLUListElement | null>;
  readonly onPointerEnter: () => void;
  readonly onPointerLeave: () => void;
}

/**
 * Keeps a list in the order that it had when the pointer or the keyboard came to it, so that no line
 * moves from under a hand. Another `subject` is another list, and starts in its own order.
 */
export function useSteadyOrder(wanted: readonly number[], subject: string): [readonly number[], ListProps] {
  const ref = useRef<HTMLUListElement>(null);
  const [isPointedAt, setIsPointedAt] = useState(false);
  const leaving = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const kept = useRef({ order: wanted, subject });
  const isSameList = kept.current.subject === subject && kept.current.order.length === wanted.length;
  const isInUse = isPointedAt || ref.current?.querySelector(':focus-visible');
  if (!isSameList || !isInUse) kept.current = { order: wanted, subject };
  const onPointerEnter = (): void => {
    clearTimeout(leaving.current);
    setIsPointedAt(true);
  };
  const onPointerLeave = (): void => {
    clearTimeout(leaving.current);
    leaving.current = setTimeout(() => setIsPointedAt(false), lingerMs);
  };
  return [kept.current.order, { ref, onPointerEnter, onPointerLeave }];
}
