import type { Face } from '../dice.ts';
import { type Refused, refuse } from './refusals.ts';
import { kindOfRoll, pointsFor, type RollKind } from './roll.ts';
import { type BuncoRules, winningScore } from './rule-sets.ts';
import { leftOf, type Pair, type Seat, seatNumbers, seatsOf, type Team, teamOf } from './seats.ts';
import { type Action, followsRoller, type Outcome, type Play, type ScoringMethod } from './table.ts';

/** What a table plays under in one round. */
export interface Setting {
  readonly rules: BuncoRules;
  readonly target: Face;
  readonly isHead: boolean;
}

export interface Advanced {
  readonly play: Play;
  readonly outcome?: Outcome;
}

export function mustRing(play: Play, isHead: boolean): boolean {
  return isHead && play.stage === 'playing' && Math.max(...play.scores) >= winningScore;
}

function judge({ scores, holder }: Play): Play {
  if (scores[0] === scores[1]) return { stage: 'roll-off', scores, holder, turnsLeft: seatNumbers.length };
  return { stage: 'decided', scores, holder, winners: seatsOf(scores[0] > scores[1] ? 0 : 1) };
}

function passDice(play: Play): Play {
  const passed: Play = { ...play, holder: leftOf(play.holder), waiting: undefined };
  if (play.stage === 'playing') return passed;
  const turnsLeft = (play.turnsLeft ?? 1) - 1;
  return turnsLeft > 0 ? { ...passed, turnsLeft } : judge(passed);
}

/** An uncalled Bunco scores nothing, and the dice pass unless they have been handed on already. */
function lapse(play: Play): Play {
  return play.waiting === 'handed' && play.stage !== 'stopped'
    ? { ...play, waiting: undefined }
    : passDice(play);
}

function hand(play: Play, holder: Seat): Play {
  return holder === play.holder ? play : { ...play, holder, waiting: play.waiting && 'handed' };
}

function score(play: Play, team: Team, kind: RollKind): Play {
  const total = kind === 'wipe-out' ? 0 : play.scores[team] + pointsFor[kind];
  const scores: Pair<number> = team === 0 ? [total, play.scores[1]] : [play.scores[0], total];
  return { ...play, scores, waiting: undefined };
}

function roll(before: Play, faces: readonly Face[], setting: Setting): Advanced | Refused {
  if (before.stage === 'stopped') return refuse(before.waiting ? 'bunco-waiting' : 'table-stopped');
  if (before.stage === 'decided') return refuse('table-stopped');
  if (mustRing(before, setting.isHead)) return refuse('ring-the-bell');

  const play = before.waiting ? lapse(before) : before;
  if (play.stage === 'decided') return { play };

  const { rules, target } = setting;
  const seat = play.holder;
  const kind = kindOfRoll(faces, target, rules.wipeOut);
  if (kind === 'bunco' && rules.mustCall) {
    return { play: { ...play, waiting: 'rolled' }, outcome: { kind, points: 0, seat } };
  }
  const scored = score(play, teamOf(seat), kind);
  const endsTurn = kind === 'miss' || kind === 'wipe-out' || (kind === 'baby' && rules.babyEndsTurn);
  return { play: endsTurn ? passDice(scored) : scored, outcome: { kind, points: pointsFor[kind], seat } };
}

function call(play: Play): Advanced {
  const scored = score(play, teamOf(play.holder), 'bunco');
  return {
    play: play.stage === 'stopped' ? judge(scored) : scored,
    outcome: { kind: 'bunco', points: pointsFor.bunco, seat: play.holder },
  };
}

function tap(play: Play, action: Action & { kind: 'tap' }, setting: Setting): Advanced | Refused {
  const { team, roll: kind, seat } = action;
  if (play.stage === 'decided') return refuse('table-stopped');
  if (mustRing(play, setting.isHead)) return refuse('ring-the-bell');
  if (kind === 'wipe-out' && !(setting.rules.wipeOut && setting.target !== 1)) return refuse('no-wipe-out');
  return { play: score(play, team, kind), outcome: { kind, points: pointsFor[kind], seat } };
}

function bell(play: Play, way: ScoringMethod, { rules, isHead }: Setting): Play {
  if (play.stage !== 'playing') return play;
  if (!followsRoller(way)) return { ...play, stage: 'stopped' };
  if (rules.afterBell === 'finish-turn' && !isHead) return { ...play, stage: 'finishing' };
  return play.waiting ? { ...play, stage: 'stopped' } : judge(play);
}

function done(play: Play): Advanced | Refused {
  if (play.stage === 'playing') return refuse('bell-not-rung');
  if (play.stage === 'decided') return refuse('table-stopped');
  return play.waiting ? refuse('bunco-waiting') : { play: judge(play) };
}

/** The rules of one table: where an action leaves it. */
export function advance(play: Play, action: Action, setting: Setting): Advanced | Refused {
  switch (action.kind) {
    case 'roll':
      return roll(play, action.faces, setting);
    case 'tap':
      return tap(play, action, setting);
    case 'call':
      return play.waiting ? call(play) : refuse('no-bunco-waiting');
    case 'dismiss':
      return play.waiting ? { play: lapse(play) } : refuse('no-bunco-waiting');
    case 'hand':
      return play.stage === 'decided' ? refuse('table-stopped') : { play: hand(play, action.seat) };
    case 'bell':
      return { play: bell(play, action.way, setting) };
    case 'done':
      return done(play);
    case 'scores': {
      const typed: Play = { ...play, scores: action.scores, waiting: undefined };
      return { play: play.stage === 'playing' ? typed : judge(typed) };
    }
    case 'winners': {
      const scores = action.scores ?? play.scores;
      return { play: { stage: 'decided', scores, holder: play.holder, winners: action.seats } };
    }
  }
}
