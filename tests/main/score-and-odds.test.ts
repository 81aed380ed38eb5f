import { expect, test } from 'vitest';
import { runCli } from '../support/app.ts';

test.each([
  ['score bunco --target 3 3 3 1', { points: 2 }],
  ['score bunco 5 5 5 --target=5', { points: 21, kind: 'bunco' }],
  ['score farkle --rules classic 1 1 1 5 2 3', { points: 1050, kept: [1, 1, 1, 5] }],
  ['score farkle --rules zilch 4 3 3 3 4 3', { points: 1500 }],
  ['score farkle 2 3', { points: 0, kept: [], bust: true }],
  ['score blisters R5 R5 W4 W3 B4 B2', { points: 58, mustRoll: false }],
  ['score blisters w4 r4 r4', { points: 44, mustRoll: true }],
  [
    'odds farkle --rules minimal',
    {
      meanTurn: expect.closeTo(446.57144, 5),
      bust: [4 / 6, 16 / 36, 60 / 216, 204 / 1296, 600 / 7776, 1440 / 46656],
    },
  ],
  ['odds farkle --rule target=1000 --scores 0,0', { winChance: expect.closeTo(0.5, 0.5), exact: true }],
  ['odds farkle --rule target=1000 --scores 0,0,0,0', { winChance: expect.closeTo(0.25, 0.5), exact: false }],
  [
    'odds farkle --rules minimal --rule target=50 --scores 0,0',
    { winChance: expect.closeTo(1 / (1 + 1440 / 46656), 12), exact: true },
  ],
  ['odds farkle --rules minimal --rule target=500 --scores 0,500', { winChance: 0 }],
  ['odds farkle --rules zilch --rule target=500 --scores=-500,0', { exact: false }],
  ['odds blisters', { meanTurn: expect.closeTo(30.27147, 5) }],
])('%s', (line, answer) => {
  const { status, stdout } = runCli(...line.split(' '));
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(answer);
});

test.each([
  ['score', 'Name a game'],
  ['score bunco 3 3 1', '--target'],
  ['score bunco --target 7 3 3 1', '“7” is not a number from 1 to 6'],
  ['score farkle 1 1 1 1 1 1 1', 'not 7'],
  ['score farkle --rules constructor 1', '“constructor” is not one of this game’s rules'],
  ['score farkle 1 --rules', '--rules needs a value'],
  ['score farkle --fast 1', 'no option --fast'],
  ['score blisters R1 R2 R3', '“R3” is a third die'],
  ['score blisters 5 5', '“5” is not R, W or B'],
  ['odds farkle --scores 0,75', '“75” is not a score'],
  ['odds farkle --scores 0,,50', '“” is not a score'],
  ['odds bunco', '“bunco” is not one of the games'],
])('%s is refused, with the cause', (line, cause) => {
  const { status, stdout, stderr } = runCli(...line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});
