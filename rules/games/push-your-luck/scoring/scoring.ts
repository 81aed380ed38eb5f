import type { Face } from '#rules/core/dice.ts';
import type { TurnGraph } from './graph.ts';
import type { Die, Hand } from './hand.ts';

/** The rules of turns and banking, which both games have. */
export interface TurnRules {
  readonly target: number;
  readonly dice: number;
  /** How many throws a single die gets. */
  readonly lastDieTries: number;
  /** The least that a player's first bank may be. */
  readonly opening: number;
  readonly minimumBank: number;
  /** Taken off for a third bust running. */
  readonly thirdBustPenalty: number;
  /** Whether the others have one more turn when someone reaches the target. */
  readonly lastTurn: boolean;
  /** Whether the last round begins again when the leader is passed. */
  readonly chaseLeader: boolean;
  /** The target must be met exactly, which wins at once. A turn that passes it is lost. */
  readonly exactFinish: boolean;
  readonly piggyback: boolean;
  /** Only a player on the board may take over. */
  readonly piggybackOnBoard: boolean;
  /** A bank with every die scoring may be taken over too. */
  readonly piggybackHotDice: boolean;
}

/** Dice of a throw that may be set aside together, and the hand that leaves. */
export interface Choice {
  readonly kept: readonly Die[];
  readonly hand: Hand;
}

/** All that differs between the games, for one set of rules. */
export interface Scoring {
  /** Every score is a multiple of this. */
  readonly unit: number;
  /** Whether a turn can end with this multiple of the unit. */
  canScore(points: number): boolean;
  /** Every legal choice, the most points first. With none, the throw is a bust. */
  choices(hand: Hand, thrown: readonly Die[]): readonly Choice[];
  /** Those of the picked dice that add nothing. */
  idle(picked: readonly Die[]): readonly Die[];
  mustThrow(asideCount: number): boolean;
  /** Which of the free dice a tray's slots hold, or null if they can't be those dice. */
  place(free: readonly number[], slots: readonly (Face | null)[]): readonly Die[] | null;
  /** The same for any two hands with the same future. */
  positionOf(aside: readonly Die[]): number;
  /** With the most points for each position that a throw can lead to. */
  graph(): TurnGraph;
  /** With every choice, in a game that has others. */
  fullGraph?(): TurnGraph;
}
