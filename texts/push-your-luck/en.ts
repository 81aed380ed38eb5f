import { isSeveral, listed, type RefusalWords } from './details.ts';

const refusals: RefusalWords = {
  'game-over': () => 'The game is over.',
  stale: () => 'The game moved on before that tap arrived, so it was not counted.',
  'computers-turn': ({ name }) => `Wait for ${name} to finish.`,
  'nothing-thrown': () => 'Throw the dice first.',
  'nothing-kept': () => 'Set at least one scoring die aside first.',
  'not-thrown': () => 'That die is not part of this throw.',
  'does-not-score': ({ faces }) =>
    `The ${listed(faces, 'and')} ${isSeveral(faces) ? 'don’t' : 'doesn’t'} score.`,
  'all-matches-kept': () => 'All the scoring dice are set aside together.',
  'must-throw': ({ aside }) =>
    aside === 6
      ? 'All six scored, so throw them all again.'
      : `With ${aside} dice aside, you must throw the rest.`,
  'below-opening': ({ least, points }) => `It takes ${least} to get on the board, and that is ${points}.`,
  'below-minimum': ({ least, points }) => `A bank must be at least ${least}, and that is ${points}.`,
  'wrong-count': ({ thrown, expected }) =>
    `That was ${thrown} ${thrown === 1 ? 'die' : 'dice'}, but this throw takes ${listed(expected, 'or')}.`,
  'wrong-colours': () =>
    'Those are not the colours left to throw. Check that each die is in its colour’s slot.',
  'nothing-to-take-over': () => 'There are no dice to take over.',
  'impossible-points': ({ points, unit }) => `Nobody can score ${points}: scores go up in steps of ${unit}.`,
  'nothing-to-undo': () => 'There is nothing to undo.',
  'no-such-player': () => 'That player is not in the game.',
  'no-such-turn': () => 'That turn has been undone.',
  'no-turn-left': () => 'That player has no turn left in the last round.',
  'table-full': ({ most }) => `The game is full: it takes ${most} players.`,
  'last-player': () => 'The last player can’t leave. End the game instead.',
};

export const en = {
  refusals,
};
