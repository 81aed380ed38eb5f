import type { TypesOf } from '../../../../rules/games.ts';
import type { Guest } from '../../../../rules/guests.ts';
import { ranked } from '../../../../rules/push-your-luck/view.ts';

/** Either game's, with the party's part of it. */
export type Room = TypesOf<'farkle' | 'blisters'>['room'];
export type Setup = TypesOf<'farkle' | 'blisters'>['setup'];

/** Those who pay in and can win a prize. */
export function peopleIn(room: Room): Guest[] {
  return ranked(room).filter(({ computer }) => computer === null);
}
