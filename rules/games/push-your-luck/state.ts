import { type Face, noFaceCounts } from '#rules/core/dice.ts';
import type { Fairness } from '#rules/core/game.ts';
import type { GameGuest, GuestId } from '#rules/core/guests.ts';
import type { Die, Hand } from './scoring/hand.ts';
import type { LuckRules } from './variants/variants.ts';

export const fewestPlayers = 2;
export const mostPlayers = 20;
export const mostTurnPoints = 100_000;

/** The app's dice; real dice with their faces tapped in, or only each turn's total typed; or a tray. */
export const ways = ['virtual', 'faces', 'totals', 'tray'] as const;
export type DiceInput = (typeof ways)[number];

export const computerStyles = ['coach', 'timid'] as const;
export type ComputerStyle = (typeof computerStyles)[number];

/** A leg-up for one player, such as the youngest. */
export interface Handicap {
  readonly headStart: number;
  /** They are on the board from the start. */
  readonly noOpening: boolean;
}

export const noHandicap: Handicap = { headStart: 0, noOpening: false };

/** A finished turn. A bust has 0 points, or fewer with a penalty. */
export interface Turn {
  readonly player: GuestId;
  readonly points: number;
  /** It was lost by passing a target that must be met exactly. */
  readonly over?: true;
}

export interface Flow {
  /** Null once the game is over. */
  readonly roller: GuestId | null;
  /** Whose bank began the last round. */
  readonly closer: GuestId | null;
  /** Who has a last turn still to finish. */
  readonly owed: readonly GuestId[];
}

export interface Throw {
  /** The step that it made. */
  readonly id: number;
  readonly player: GuestId;
  readonly by: keyof Fairness;
  /** What was held while these dice were thrown. */
  readonly hand: Hand;
  readonly dice: readonly Die[];
  /** Slots. */
  readonly picked: readonly number[];
  /** Set when the last die has missed, and may be thrown this many more times. */
  readonly triesLeft?: number | undefined;
}

/** One die each, to see who starts. */
export interface StartingThrows {
  /** Who has yet to throw; nobody once it is settled. */
  readonly waiting: readonly GuestId[];
  /** A list for each round: those who were level throw again. */
  readonly rounds: readonly (readonly { readonly player: GuestId; readonly face: Face }[])[];
}

/** All that an undo takes back. */
export interface Play {
  readonly order: readonly GuestId[];
  readonly left: readonly GuestId[];
  readonly handicaps: Readonly<Record<GuestId, Handicap>>;
  readonly flow: Flow;
  readonly turns: readonly Turn[];
  readonly starting: StartingThrows | null;
  /** The throw that the roller is choosing from. */
  readonly open: Throw | null;
  /** How the last turn ended, until the next throw. */
  readonly ended: { readonly turn: Turn; readonly lastThrow: Throw | null } | null;
  /** What the roller may take over from the player before. */
  readonly offer: Hand | null;
  readonly fairness: Fairness;
}

export interface Action {
  readonly id: number;
  readonly kind: 'throw' | 'bank' | 'bust' | 'hand' | 'correction' | 'finish' | 'order' | 'handicap';
  readonly player: GuestId | null;
  /** Only the host takes this back: it is her own, or the app's dice would be thrown a second time. */
  readonly byHost?: true;
}

interface Past {
  readonly action: Action;
  readonly before: Play;
  readonly earlier: Past | null;
}

/** The plays that led here, a computer's moves among them, the latest first. */
interface Line {
  readonly clock: number;
  readonly before: Play;
  readonly earlier: Line | null;
}

export interface Moment {
  readonly id: number;
  readonly kind: 'bank' | 'bust' | 'all-six' | 'last-round' | 'win';
  readonly player: GuestId | null;
  readonly points: number;
}

export interface LuckState {
  readonly title: string;
  readonly rules: LuckRules;
  /** The party's, as they are now; `play.order` says who has been dealt in. */
  readonly players: readonly GameGuest[];
  readonly way: DiceInput;
  /** A person chose `way`, so no tray may claim the table. */
  readonly wayIsChosen: boolean;
  /** The host did, so no guest may change it. */
  readonly wayIsHosts: boolean;
  readonly coach: boolean;
  readonly throwToStart: boolean;
  /** Counts events, and so gives steps, actions and moments ids that never come again. */
  readonly clock: number;
  /** Changes whenever the dice or their holder do. A move names the step that it answers. */
  readonly step: number;
  readonly play: Play;
  readonly past: Past | null;
  readonly line: Line | null;
  readonly moments: readonly Moment[];
}

export function blankState(rules: LuckRules): LuckState {
  return {
    title: '',
    rules,
    players: [],
    way: 'virtual',
    wayIsChosen: false,
    wayIsHosts: false,
    coach: false,
    throwToStart: false,
    clock: 0,
    step: 0,
    play: {
      order: [],
      left: [],
      handicaps: {},
      flow: { roller: null, closer: null, owed: [] },
      turns: [],
      starting: null,
      open: null,
      ended: null,
      offer: null,
      fairness: { app: noFaceCounts, real: noFaceCounts },
    },
    past: null,
    line: null,
    moments: [],
  };
}

export function isStarting(play: Play): boolean {
  return (play.starting?.waiting.length ?? 0) > 0;
}

export function playerOf(state: LuckState, id: GuestId | null): GameGuest | undefined {
  return state.players.find((player) => player.id === id);
}

/** Every play that led to this one, and this one. */
export function playsOf({ line, play }: LuckState): Play[] {
  const plays = [play];
  for (let step = line; step; step = step.earlier) plays.push(step.before);
  return plays.reverse();
}
