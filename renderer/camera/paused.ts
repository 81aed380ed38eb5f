import { signal } from '@preact/signals';

/** The table whose camera is being set up again. Its test throws must not count. */
export const beingSetUp = signal<number | null>(null);
