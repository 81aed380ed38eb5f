import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '#rules/core/random.ts';
import { learner, lessonIn } from '#rules/games/bunco/learning.ts';
import { buncoRuleSets, rotations } from '#rules/games/bunco/rule-sets.ts';

const switches = [
  'anyTableEnds',
  'autoRing',
  'everyoneRolls',
  'babyEndsTurn',
  'mustCall',
  'wipeOut',
  'keepPartners',
];
const anyRules = fc.record({
  ...Object.fromEntries(switches.map((name) => [name, fc.boolean()])),
  roundTo: fc.constantFrom(3, 21),
  roundSeconds: fc.constantFrom(0, 60),
  targets: fc.constantFrom('1-6', '6'),
  afterBell: fc.constantFrom('stop', 'finish-turn'),
  rotation: fc.constantFrom(...rotations),
  rankBy: fc.constantFrom('wins', 'points'),
});

test('under any house rules the lesson plays three rounds, explains every point, and asks her only for her own moves', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyRules, fc.nat(), (changes, seed) => {
      const lesson = lessonIn({ ...buncoRuleSets.classic, ...changes }, 'You', seededRandom(seed));
      let [tally, wins, awaited, bells] = [[0, 0], 0, null, 0];
      for (let beat = lesson.next().value; ; beat = lesson.next().value) {
        const { table, other, told } = beat;
        const teamOf = ({ id }) => table.seats.findIndex((seat) => seat.id === id) % 2;
        expect([...table.seats, ...other.seats].every(({ id, name }) => id > 0 && name)).toBe(true);
        expect(told.length).toBeGreaterThan(0);
        for (const each of told) {
          seen.add(each.kind);
          if (each.kind === 'started') tally = [0, 0];
          if (each.kind === 'rang') bells++;
          if (each.who)
            expect(each.who.id === learner).toBe(
              awaited === { rolled: 'throw', called: 'call', rang: 'ring', started: 'never' }[each.kind],
            );
          if ('points' in each)
            tally[teamOf(each.who)] = each.roll === 'wipe-out' ? 0 : tally[teamOf(each.who)] + each.points;
          if (each.kind !== 'result') continue;
          const ours = teamOf({ id: learner });
          expect(each).toMatchObject({
            ours: tally[ours],
            theirs: tally[1 - ours],
            hasWon: tally[ours] > tally[1 - ours],
          });
          wins += Number(each.hasWon);
        }
        awaited = beat.awaits;
        if (awaited !== 'again') continue;
        expect([told, bells]).toEqual([[{ kind: 'over', wins }], 3]);
        return;
      }
    }),
    { seed: 30, numRuns: 80 },
  );
  expect(seen.size).toBe(11);
});
