import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** A finger leaves the screen between two taps; it has not left the list. */
const lingerMs = 1500;

type Watchers = Pick<
  JSX.IntrinsicElements['ul'],
  'onPointerEnter' | 'onPointerLeave' | 'onFocusIn' | 'onFocusOut'
>;

/**
 * Keeps a list in the order that it had when the pointer or the keyboard came to it, so that no line
 * moves from under a hand. Another `subject` is another list, and starts in its own order.
 */
export function useSteadyOrder(wanted: readonly number[], subject: string): [readonly number[], Watchers] {
  const [isPointedAt, setIsPointedAt] = useState(false);
  const [hasKeyboard, setHasKeyboard] = useState(false);
  const leaving = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const kept = useRef({ order: wanted, subject });
  const isSameList = kept.current.subject === subject && kept.current.order.length === wanted.length;
  if (!isSameList || !(isPointedAt || hasKeyboard)) kept.current = { order: wanted, subject };
  const watchers: Watchers = {
    onPointerEnter: () => {
      clearTimeout(leaving.current);
      setIsPointedAt(true);
    },
    onPointerLeave: () => {
      leaving.current = setTimeout(() => setIsPointedAt(false), lingerMs);
    },
    onFocusIn: ({ target }) => setHasKeyboard(target instanceof Element && target.matches(':focus-visible')),
    onFocusOut: () => setHasKeyboard(false),
  };
  return [kept.current.order, watchers];
}
