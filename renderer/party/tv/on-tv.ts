import type { InParty } from '../in-party.ts';

export interface OnTv extends Omit<InParty, 'play'> {
  /** Only on the host's one display, where the TV takes answers. */
  readonly play?: InParty['play'] | undefined;
}
