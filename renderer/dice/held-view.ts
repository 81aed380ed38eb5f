import { type Signal, signal } from '@preact/signals';
import { useState } from 'preact/hooks';

/** The tie between a screen's held view and its `DiceTray`. */
export interface Landing {
  /** The newest throw that is down, or null while no tray is on the screen. */
  readonly downId: Signal<number | null>;
  /** Set by the tray: puts its dice down at once. */
  settle: () => void;
}

interface Held<View> {
  readonly landing: Landing;
  /** The last view of each throw, from the one on show onwards. */
  views: { readonly view: View; readonly throwId: number }[];
  bell: unknown;
}

/**
 * The view to show: the newest whose dice have landed, so that no score gives a throw away.
 * When `bell` changes, the newest view shows in that same render and the dice are put down.
 */
export function useHeldView<View>(
  view: View,
  throwId: number | null | undefined,
  bell?: unknown,
): [View, Landing] {
  const [held] = useState<Held<View>>(() => ({
    landing: { downId: signal(null), settle: () => {} },
    views: [],
    bell,
  }));
  const { landing } = held;
  const downId = landing.downId.value ?? Number.POSITIVE_INFINITY;
  const newest = { view, throwId: throwId ?? Number.NEGATIVE_INFINITY };
  if (!Object.is(bell, held.bell)) {
    held.bell = bell;
    held.views = [];
    // After this render, so that a throw which came with the bell has reached the tray.
    queueMicrotask(() => landing.settle());
  }
  const views = [...held.views.filter((earlier) => earlier.throwId < newest.throwId), newest];
  const down = views.filter((each) => each.throwId <= downId).length;
  held.views = views.slice(Math.max(0, down - 1));
  return [(held.views[0] ?? newest).view, landing];
}
