import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '#rules/core/random.ts';
import { chancesIn, isExact } from '#rules/games/push-your-luck/coach/chances.ts';
import { solveAtOnce, solveDuel } from '#rules/games/push-your-luck/coach/duels.ts';
import { raceAfter, raceFrom } from '#rules/games/push-your-luck/coach/race.ts';
import { adviceFor, coachingOf, fieldOf } from '#rules/games/push-your-luck/coaching.ts';
import { lengthOf } from '#rules/games/push-your-luck/length.ts';
import { reviewOf } from '#rules/games/push-your-luck/review.ts';
import { pointsOf } from '#rules/games/push-your-luck/scoring/hand.ts';
import { noHandicap } from '#rules/games/push-your-luck/state.ts';
import { farkleRuleSets } from '#rules/games/push-your-luck/variants/farkle/rule-sets.ts';
import { bruteForce } from './brute-force.ts';
import { Table } from './table.ts';

function solved(table) {
  solveAtOnce(table.state.rules, fieldOf(table.state.rules, table.state.play).race);
  return table;
}

function finish(work) {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

const two = { names: ['Ana', 'Bea'], way: 'tray' };
const bestAt = (table) => coachingOf(solved(table).state).advice.options[0];

test('under minimal the first to move wins as often as was published', () => {
  const rules = farkleRuleSets.minimal;
  const duel = solveAtOnce(rules, raceFrom(rules, [0, 0]));
  expect(chancesIn(duel, rules, raceFrom(rules, [0, 0]))[0]).toBeCloseTo(0.5369530318, 9);
  expect(chancesIn(duel, rules, raceFrom(rules, [0, 200]))[0]).toBeCloseTo(0.5040021883, 9);
});

const points = (...some) => fc.constantFrom(...some);
const smallRules = fc.record({
  target: points(150, 250, 350),
  dice: points(5, 6),
  lastDieTries: points(1, 2),
  opening: points(0, 200, 400),
  minimumBank: points(0, 100),
  sixMustThrow: fc.boolean(),
  toxicTwos: fc.boolean(),
  one: points(50, 100),
  threeOnes: points(0, 200),
  triplePerPip: points(0, 50),
  straight: points(0, 300),
  runOfFive: points(0, 200),
  fullHouse: points(0, 150),
  threePairs: points(0, 150),
  nothing: points(0, 50),
});

test.each([
  ['at once', { lastTurn: false }, 6],
  ['exactly', { exactFinish: true }, 6],
  ['with a last turn', {}, 3],
  ['with the leader chased', { chaseLeader: true }, 1],
])(
  'small games that end %s agree with brute force, under random rules and head starts',
  (_, ending, numRuns) => {
    const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
    const handicap = fc.record({ headStart: points(0, 50, 100), noOpening: fc.boolean() });
    fc.assert(
      fc.property(smallRules, handicap, handicap, faces, (changes, ana, bea, thrown) => {
        const lineUp = { order: [], handicaps: { '1/Ana': ana, '1/Bea': bea } };
        const table = solved(new Table('farkle', { ...two, rules: { ...changes, ...ending }, lineUp }));
        const { rules } = table.state;
        const [me, other] = [ana, bea].map(({ headStart, noOpening }) => ({
          score: headStart,
          isOff: !noOpening,
        }));
        const truth = bruteForce(rules)(me, other);
        const { basis, chances } = coachingOf(table.state);
        expect(basis).toBe('exact');
        expect(chances[1]).toBeCloseTo(truth.chance, 6);
        expect(finish(reviewOf(table.state)).swings[0][1]).toBeCloseTo(truth.chance, 6);

        table.roll([5, ...thrown].slice(0, rules.dice).join(' '));
        if (!table.state.play.open) return;
        const { options } = adviceFor(rules, table.state.play, 1);
        const holdings = options.map(({ held }) =>
          truth.holding(rules.dice - held.aside.length, pointsOf(held)),
        );
        expect(options[0].win).toBeCloseTo(Math.max(...holdings), 6);
        for (const { move, dice, held, win } of options)
          if (move === 'throw') expect(win).toBeCloseTo(truth.throwing(dice, pointsOf(held)), 6);
      }),
      { seed: 30, numRuns, endOnFailure: true },
    );
  },
);

test('with the same dice it banks when ahead and throws when behind', () => {
  const moveAt = (...totals) => {
    const table = new Table('farkle', { ...two, rules: { target: 3000 } }).totals(...totals);
    table.roll('4 4 4 2 3 6');
    return bestAt(table).move;
  };
  expect([moveAt(2000, 500), moveAt(500, 2800)]).toEqual(['bank', 'throw']);
});

test('until the game is solved it aims at a good turn and says so, and a solve that is put down is taken up again', () => {
  const table = new Table('farkle', { ...two, rules: { target: 950 } });
  const { rules, play } = table.state;
  const steps = (work) => [...work].length;
  const work = solveDuel(rules, fieldOf(rules, play).race);
  for (let step = 0; step < 150; step++) work.next();
  expect(coachingOf(table.state)).toMatchObject({ basis: 'solving', advice: { aim: 'mean' }, chances: null });
  expect(steps(solveDuel(rules, fieldOf(rules, play).race))).toBeLessThan(100);
  expect(coachingOf(table.state)).toMatchObject({ basis: 'exact', advice: { aim: 'win' } });
});

test.each([
  ['three players', 'farkle', { rules: { target: 1000 } }],
  ['Blisters', 'blisters', { ...two, rules: { target: 100 } }],
  ['piggybacking', 'farkle', { ...two, rules: { target: 1000, piggyback: true } }],
  ['a third-farkle penalty', 'farkle', { ...two, ruleSet: 'zilch', rules: { target: 1000 } }],
])('%s: it is called an estimate', (_, game, setup) => {
  expect(coachingOf(solved(new Table(game, setup)).state).basis).toBe('estimate');
});

test('a game longer than its table is an estimate, in which a lead counts for less the further off the end is', () => {
  const rules = { ...new Table('blisters').state.rules, target: 20_000 };
  const duel = solveAtOnce(rules, raceFrom(rules, [0, 0]));
  const ahead = [0, 10_000, 18_000, 19_500].map(
    (score) => chancesIn(duel, rules, raceFrom(rules, [score + 200, score]))[0],
  );
  expect(ahead).toEqual(ahead.toSorted());
  expect(ahead[0]).toBeGreaterThan(0.52);
  expect(isExact(duel, { ...farkleRuleSets.classic, target: 50_000 }, raceFrom(rules, [0, 0]))).toBe(false);
});

test('it banks less readily where the next player may take over what it leaves', () => {
  const bankAt = (piggyback) => {
    const table = new Table('farkle', { way: 'tray', rules: { target: 3000, opening: 0, piggyback } });
    table.roll('6 6 6 2 3 4');
    return coachingOf(solved(table).state).advice.options.find(({ move }) => move === 'bank').win;
  };
  expect(bankAt(true)).toBeLessThan(bankAt(false) - 0.005);
});

test('through whole games with a latecomer, a leaver, corrections and undos, the chances are whole and the chart follows the sheet', () => {
  const rulesOf = fc.constantFrom(
    ['farkle', { target: 1000 }],
    ['farkle', { target: 1000, chaseLeader: true, piggyback: true, thirdBustPenalty: 500 }],
    ['farkle', { target: 1000, exactFinish: true }],
    ['blisters', { target: 100 }],
  );
  fc.assert(
    fc.property(rulesOf, fc.nat(), ([game, rules], seed) => {
      const random = seededRandom(seed);
      const table = new Table(game, { names: ['Ana', 'Bea'], rules, seed });
      const mishaps = [
        () => table.send({ type: 'add-guest', name: `Late ${table.state.clock}` }),
        () => table.view.players.length > 2 && table.send({ type: 'remove-guest', guest: 2, canWin: false }),
        () =>
          table.view.turns[0] &&
          table.send({
            type: 'correct',
            index: 0,
            player: table.view.turns[0].player,
            points: rules.target / 2,
          }),
        () => table.view.undo && table.undo(),
        () => table.send({ type: 'handicap', player: 1, headStart: rules.target / 10, noOpening: false }),
      ];
      for (let moves = 0; table.view.phase !== 'finished' && moves < 400; moves++) {
        const { rules: own, play } = solved(table).state;
        const { chances, advice } = coachingOf(table.state);
        for (const chance of [...Object.values(chances), ...advice.options.map(({ win }) => win)]) {
          expect(chance).toBeGreaterThanOrEqual(-1e-9);
          expect(chance).toBeLessThanOrEqual(1 + 1e-9);
        }
        expect(Object.values(chances).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        if (random(12) === 0) {
          mishaps[random(mishaps.length)]();
          continue;
        }
        expect(table.send({ type: 'computer-move' })).toBeNull();
        const after = table.state.play;
        if (after.turns.length > play.turns.length && after.flow.closer === null)
          expect(fieldOf(own, after).race.racers.map(({ score, isOff }) => [score, isOff])).toEqual(
            raceAfter(own, fieldOf(own, play).race, after.turns.at(-1).points).racers.map(
              ({ score, isOff }) => [score, isOff],
            ),
          );
      }
      table.send({ type: 'finish' });
      const { swings, players } = finish(reviewOf(table.state));
      expect(swings).toHaveLength(table.view.turns.length + 1);
      for (const chances of swings)
        expect(Object.values(chances).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      const winners = table.view.players.filter(({ place }) => place === 1);
      for (const { id } of winners) expect(swings.at(-1)[id]).toBeCloseTo(1 / winners.length, 9);
      // The sharp computer made every choice.
      expect(Object.values(players).flatMap(({ costliest }) => costliest ?? [])).toEqual([]);
    }),
    { seed: 30, numRuns: 30 },
  );
});

describe('the look back', () => {
  function played() {
    const table = new Table('farkle', { ...two, rules: { target: 2000, opening: 0 } });
    table.roll('5 2 3 4 6 6');
    table.call();
    table.roll('1 1 1 5 5 2');
    table.roll('3');
    table.totals(0);
    table.roll('6 6 6 2 3 4');
    table.roll('1 1 1');
    table.call();
    table.totals(0, 400, 0);
    return table;
  }

  test('names the turning point, the boldest throws and the costliest choices', () => {
    const { turningPoint, players } = finish(reviewOf(played().state));
    expect(turningPoint).toMatchObject({ player: 2, winner: 2, points: 1600, at: 4 });
    expect(players[1]).toMatchObject({
      boldest: null,
      costliest: { made: { move: 'bank', points: 50 }, better: { move: 'throw', dice: 5 } },
    });
    expect(players[2]).toMatchObject({
      boldest: { points: 1100, dice: 1, wasLost: true },
      costliest: { made: { move: 'throw', dice: 1 }, better: { move: 'bank', points: 1100 } },
    });
  });

  test('forgets what was undone, and is the same from the saved log', () => {
    const table = played();
    while (table.view.turns.length > 1 || table.state.play.open) table.undo();
    table.totals(2000, 0);
    const review = finish(reviewOf(table.state));
    expect(review.players[2]).toEqual({ boldest: null, costliest: null, hasChosen: false });
    expect(finish(reviewOf(table.replayed().state))).toEqual(review);
  });
});

test.each([
  ['farkle', { target: 3000 }],
  ['blisters', { target: 211 }],
])('the length that is promised for %s is that of games through the engine', (game, rules) => {
  const turns = Array.from({ length: 60 }, (_, seed) => {
    const table = solved(new Table(game, { rules, seed }));
    while (table.view.phase !== 'finished') table.send({ type: 'computer-move' });
    return table.view.turns.length;
  });
  const promised = lengthOf(new Table(game, { rules }).state.rules, [noHandicap, noHandicap, noHandicap]);
  expect(promised.turns / (turns.reduce((sum, each) => sum + each) / turns.length)).toBeCloseTo(1, 0.5);
});

test('a game in which nothing scores is promised no end', () => {
  const rules = { ...farkleRuleSets.minimal, one: 0, five: 0, threeOnes: 0, triplePerPip: 0 };
  expect(lengthOf(rules, [noHandicap, noHandicap])).toBeNull();
});
