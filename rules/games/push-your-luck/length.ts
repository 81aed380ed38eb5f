import { memoize } from '#rules/core/memoize.ts';
import type { Random } from '#rules/core/random.ts';
import { seededRandom } from '#rules/core/random.ts';
import type { Race, Racer } from './coach/race.ts';
import { raceAfter } from './coach/race.ts';
import type { Position } from './scoring/graph.ts';
import type { Handicap } from './state.ts';
import type { LuckRules } from './variants/variants.ts';
import { graphOf, scoringOf } from './variants/variants.ts';

export interface GameLength {
  readonly turns: number;
  readonly minutes: number;
}

/** What a family is taken to spend on a throw and its choice, and on passing the dice. */
const seconds = { throw: 8, turn: 6 };
const turnsPlayed = 12_000;
const mostThrows = 200;
const precision = 2 ** 24;

/** As people play: every scoring die is kept, and they bank once a throw stands to lose more than it brings. */
function playTurn(
  rules: LuckRules,
  { score, isOff }: Racer,
  toLead: number,
  random: Random,
): [points: number, throws: number] {
  const [{ positions }, { unit }] = [graphOf(rules), scoringOf(rules)];
  const least = Math.max(rules.minimumBank, isOff ? rules.opening : 0, toLead);
  const need = rules.target - score;
  let [position, stake] = [positions[0], 0];
  for (let throws = 1; position && throws < mostThrows; throws++) {
    let luck = random(precision) / precision;
    const outcome = position.outcomes.find(({ chance }) => {
      luck -= chance;
      return luck < 0;
    });
    const [step] = (outcome?.steps ?? [])
      .filter(({ gain }) => !rules.exactFinish || stake + gain * unit <= need)
      .sort((one, other) => other.gain - one.gain);
    if (!step) return [0, throws];
    [position, stake] = [positions[step.next], stake + step.gain * unit];
    if (rules.exactFinish && stake === need) return [stake, throws];
    if (
      position?.mayBank &&
      stake >= least &&
      (stake >= need || stake * position.bust > unit * meanGain(position))
    )
      return [stake, throws];
  }
  return [stake, mostThrows];
}

const meanGain = memoize(({ outcomes }: Position): number =>
  outcomes.reduce((sum, { chance, steps }) => sum + chance * Math.max(...steps.map(({ gain }) => gain)), 0),
);

/** The mean of seeded games; null where not even one would end. */
export function lengthOf(rules: LuckRules, handicaps: readonly Handicap[]): GameLength | null {
  const random = seededRandom(1);
  const racers = handicaps.map(({ headStart, noOpening }) => ({
    score: headStart,
    isOff: !noOpening,
    busts: 0,
    isOwed: false,
  }));
  let race: Race = { racers, isClosed: false };
  let [throws, ended] = [0, { games: 0, turns: 0, throws: 0 }];
  for (let turns = 1; turns <= turnsPlayed && race.racers[0]; turns++) {
    const [mover] = race.racers;
    const toLead = race.isClosed ? Math.max(...race.racers.map(({ score }) => score)) - mover.score + 1 : 0;
    const [points, thrown] = playTurn(rules, mover, toLead, random);
    throws += thrown;
    race = raceAfter(rules, race, points);
    if (!race.isClosed || race.racers[0]?.isOwed) continue;
    ended = { games: ended.games + 1, turns, throws };
    race = { racers, isClosed: false };
  }
  if (ended.games === 0) return null;
  const minutes = (seconds.throw * ended.throws + seconds.turn * ended.turns) / 60;
  return { turns: ended.turns / ended.games, minutes: minutes / ended.games };
}
