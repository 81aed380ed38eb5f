import type { LuckRules } from '../variants/variants.ts';
import { graphOf, scoringOf } from '../variants/variants.ts';
import { isExact, sideOf } from './chances.ts';
import { Duel } from './duel.ts';
import { duelRulesOf } from './duel-rules.ts';
import { meanOfThrowing } from './mean-turn.ts';
import type { Race } from './race.ts';

/** A family plays few sets of rules. */
export const duelsKept = 3;

/** The one that was asked for last comes last. */
const duels = new Map<string, Duel>();

function offTheBoard(duel: Duel, rules: LuckRules, race: Race): number[] {
  if (!isExact(duel, rules, race)) return [];
  return race.racers.filter(({ isOff }) => isOff).map((racer) => sideOf(rules, racer).need);
}

/** Solves whatever this race needs that is not known yet. `kept` gives a table that was solved before, by its key. */
export function* solveDuel(
  rules: LuckRules,
  race: Race,
  kept: (key: string) => Float64Array | undefined = () => undefined,
): Generator<void, Duel> {
  const duelRules = duelRulesOf(rules);
  const duel = duels.get(duelRules.key) ?? new Duel(duelRules, kept(duelRules.key));
  duels.delete(duelRules.key);
  duels.set(duelRules.key, duel);
  for (const key of [...duels.keys()].slice(0, -duelsKept)) duels.delete(key);
  yield;
  yield* duel.solve(offTheBoard(duel, rules, race));
  return duel;
}

/** Undefined until it has been solved. */
export function solvedDuel(rules: LuckRules, race: Race): Duel | undefined {
  const duel = duels.get(duelRulesOf(rules).key);
  return duel?.knows([]) && duel.knows(offTheBoard(duel, rules, race)) ? duel : undefined;
}

/** For a program with nothing else to do. */
export function solveAtOnce(rules: LuckRules, race: Race): Duel {
  const work = solveDuel(rules, race);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Works out ahead what the first advice under each minimum would otherwise wait for. */
export function* prepareTurns(rules: LuckRules): Generator<void> {
  const [graph, { unit }] = [graphOf(rules), scoringOf(rules)];
  for (const least of [rules.minimumBank, Math.max(rules.minimumBank, rules.opening)])
    for (const penalty of [0, rules.thirdBustPenalty]) {
      yield;
      meanOfThrowing(graph, 0, 0, (least + penalty) / unit);
    }
  yield;
  duelRulesOf(rules).fullGraph();
}
