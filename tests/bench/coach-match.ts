import { seededRandom } from '#rules/core/random.ts';
import { gameCalled } from '#rules/games/games.ts';
import { advise } from '#rules/games/push-your-luck/coach/advice.ts';
import { solveAtOnce } from '#rules/games/push-your-luck/coach/duels.ts';
import { chancesOf, fieldOf } from '#rules/games/push-your-luck/coaching.ts';
import { situationOf } from '#rules/games/push-your-luck/stakes.ts';
import { scoreOf, standingsOf } from '#rules/games/push-your-luck/standings.ts';

/** The move of a coach who aims only at a good turn, and in the last round at the lead. */
function plainMove({ rules, play, step }) {
  const [{ move, keep }] = advise(rules, situationOf(rules, play, play.flow.roller)).options;
  return move === 'bank'
    ? { type: 'bank', step, keep }
    : { type: 'throw', step, keep, takeOver: move === 'take-over' };
}

/** Each turn has dice of its own, the same whichever seat the new coach has, so that luck evens out sooner. */
function playGame(game, opened, seed, sharp) {
  let state = opened;
  let [turn, random] = [-1, null];
  const between = [];
  while (state.play.flow.roller !== null) {
    if (turn !== state.play.turns.length) {
      turn = state.play.turns.length;
      random = seededRandom(seededRandom(seed * 4096 + turn)(2 ** 32));
      between.push(state.play);
    }
    const command =
      state.play.flow.roller === sharp ? { type: 'computer-move', step: state.step } : plainMove(state);
    state = game.decide(state, command, { now: 0, random, source: 'app' }).events.reduce(game.evolve, state);
  }
  const winners = standingsOf(state.play).filter(({ place }) => place === 1);
  return { share: (id) => (winners.some((winner) => winner.id === id) ? 1 / winners.length : 0), between };
}

/** One sharp computer against the plain coach in every other seat. A deal is played once with it in each seat. */
function match({ name, ruleSet = 'classic', changes = {}, players, deals }) {
  const game = gameCalled(name);
  const rules = { ...game.setups.ruleSets[ruleSet], ...changes };
  const guests = Array.from({ length: players }, (_, seat) => ({
    id: seat + 1,
    name: `${seat}`,
    givenName: `${seat}`,
    computer: null,
    left: false,
  }));
  const opened = game
    .open({ ...game.setups.usual, rules, throwToStart: false }, guests)
    .reduce(game.evolve, game.seating.withGuests(game.blank, guests));
  const duel = solveAtOnce(rules, fieldOf(rules, opened.play).race);
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, said: 0, won: 0 }));
  const shares = Array.from({ length: deals }, (_, seed) => {
    let won = 0;
    for (const { id } of guests) {
      const { share, between } = playGame(game, opened, seed, id);
      won += share(id);
      // Each one's chance, once the first of them is half way, is set beside what came of it.
      const halfWay = between.find(
        (play) => play.turns.length > 0 && scoreOf(play, play.turns.at(-1).player) >= rules.target / 2,
      );
      if (!halfWay) continue;
      const chances = chancesOf(duel, rules, halfWay);
      for (const { id: each } of guests) {
        const tenth = tenths[Math.min(9, Math.floor(10 * chances[each]))];
        Object.assign(tenth, {
          count: tenth.count + 1,
          said: tenth.said + chances[each],
          won: tenth.won + share(each),
        });
      }
    }
    return won / players;
  });
  const won = shares.reduce((sum, share) => sum + share, 0) / deals;
  const standardError = Math.sqrt(
    shares.reduce((sum, share) => sum + (share - won) ** 2, 0) / (deals - 1) / deals,
  );
  const miss =
    tenths.reduce((sum, tenth) => sum + Math.abs(tenth.said - tenth.won), 0) / (deals * players ** 2);
  return {
    games: deals * players,
    share: 1 / players,
    won,
    standardError,
    errorsAhead: (won - 1 / players) / standardError,
    chanceMiss: miss,
  };
}

// Run in a process of its own, beside the other game's.
console.log(JSON.stringify(JSON.parse(process.argv[2]).map(match)));
