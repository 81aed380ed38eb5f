import { isOne } from '../plurals.ts';

const points = (count: number): string => `${count} ${isOne(count) ? 'point' : 'points'}`;
const place = (table: number): string => (table === 1 ? 'the head table' : `table ${table}`);

/** A `who` of null is the learner. */
export const en = {
  you: 'You',
  round: (round: number, rounds: number, target: number): string =>
    `Round ${round} of ${rounds}: roll ${target}s`,
  at: (table: number): string => `You are at ${place(table)}`,
  elsewhere: (table: number, scores: string): string => `At ${place(table)}: ${scores}`,
  moves: {
    sit: 'Take your seat',
    throw: 'Roll',
    call: 'Call “Bunco!”',
    ring: 'Ring the bell',
    next: 'Next',
    again: 'Learn again',
  },
  seated: (table: number, partner: string): string =>
    `You start at ${place(table)}. ${partner} sits across from you and is your partner: you share one score. The other seven are computers.`,
  moved: (hasWon: boolean, stays: boolean, table: number): string =>
    `You ${hasWon ? 'won' : 'lost'}, so you ${stays ? 'stay at' : 'move to'} ${place(table)}.`,
  partner: (partner: string, isNew: boolean): string =>
    isNew ? `Partners change: now yours is ${partner}.` : `${partner} is still your partner.`,
  started: (who: string, target: number): string =>
    `${who} rings the bell to start. This round is for ${target}s: each ${target} is a point.`,
  rolls: (who: string | null): string => (who ? `${who} rolls` : 'You roll'),
  rolled: {
    miss: (target: number, _points: number): string => `no ${target}s, so nothing scores.`,
    one: (target: number, _points: number): string => `one ${target}, worth 1 point.`,
    two: (target: number, _points: number): string => `two ${target}s, worth 2 points.`,
    baby: (target: number, scored: number): string =>
      `three alike, but not ${target}s. That is a Baby Bunco: ${points(scored)}.`,
    bunco: (target: number, scored: number): string =>
      `three ${target}s: a Bunco! ${scored > 0 ? `That is ${points(scored)}.` : 'It scores only when it is called out.'}`,
    'wipe-out': (_target: number, _points: number): string =>
      'three 1s: a wipe-out. That team goes back to 0.',
  },
  rollsAgain: 'Whoever scores rolls again.',
  passes: (to: string | null): string => `The dice pass left, to ${to ?? 'you'}.`,
  called: (who: string | null, scored: number): string =>
    `${who ? `${who} calls` : 'You call'} “Bunco!”: ${points(scored)}.`,
  mustRing: (score: number): string =>
    `Your team has reached ${score} at the head table, so ring the bell to end the round.`,
  rang: (who: string | null, score: number): string =>
    `The head table has reached ${score}, so ${who ? `${who} rings` : 'you ring'} the bell. That ends the round at every table.`,
  rangItself: 'A table has the score that ends the round, so the bell rings.',
  finishing: 'A turn is still owed here, and is played out.',
  level: 'The teams are level, so everyone gets one more turn.',
  result: (hasWon: boolean, ours: number, theirs: number): string =>
    `Your team ${hasWon ? 'wins' : 'loses'}, ${ours} to ${theirs}. On your card you would mark a ${hasWon ? 'win' : 'loss'}.`,
  over: (wins: number, rounds: number): string =>
    `That’s Bunco! You won ${wins} of ${rounds} rounds. A real night goes on like this, and ends with prizes.`,
};
