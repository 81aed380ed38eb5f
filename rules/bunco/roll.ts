import type { Face } from '../dice.ts';
import { winningScore } from './rule-sets.ts';

export const dicePerTable = 3;

export const scoringKinds = ['one', 'two', 'baby', 'bunco', 'wipe-out'] as const;
export type RollKind = (typeof scoringKinds)[number] | 'miss';

export const pointsFor: Readonly<Record<RollKind, number>> = {
  miss: 0,
  one: 1,
  two: 2,
  baby: 5,
  bunco: winningScore,
  'wipe-out': 0,
};

/** The rolls that are credited to their roller. */
export const feats = ['bunco', 'baby'] as const;
export type Feat = (typeof feats)[number];

export function isFeat(kind: RollKind): kind is Feat {
  return kind === 'bunco' || kind === 'baby';
}

export function kindOfRoll(faces: readonly Face[], target: Face, wipeOut: boolean): RollKind {
  const hits = faces.filter((face) => face === target).length;
  if (hits === dicePerTable) return 'bunco';
  if (faces.every((face) => face === faces[0])) return wipeOut && faces[0] === 1 ? 'wipe-out' : 'baby';
  if (hits === 0) return 'miss';
  return hits === 1 ? 'one' : 'two';
}

/** The places of the dice that earned a roll's points. */
export function scoringDice(faces: readonly Face[], target: Face, kind: RollKind): number[] {
  return faces.flatMap((face, place) => (isFeat(kind) || face === target ? [place] : []));
}
