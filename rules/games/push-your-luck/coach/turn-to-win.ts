import { memoize } from '#rules/core/memoize.ts';
import type { TurnGraph } from '../scoring/graph.ts';
import { graphOf, type LuckRules, scoringOf } from '../variants/variants.ts';
import type { Situation } from './advice.ts';
import { between, chancesIn, isExact } from './chances.ts';
import type { Duel } from './duel.ts';
import { safeLead } from './last-turn.ts';
import { meanOfThrowing } from './mean-turn.ts';
import { type Race, raceAfter } from './race.ts';
import { fromAnywhere, noBank, TurnTable } from './turn-table.ts';

/** The mover's chance of winning the game from each point of her turn. */
export interface TurnToWin {
  /** The graph whose positions it takes. */
  readonly graph: TurnGraph;
  readonly bust: number;
  /** The most points at stake that it may be asked about. */
  readonly most: number;
  banking(position: number, points: number): number;
  /** What throwing adds to the chance after a bust. */
  throwing(position: number, points: number): number;
}

const tableOf = memoize((graph: TurnGraph) => new TurnTable(graph));

/** What the dice left at this position and stake add to the next player's turn. */
function offeredTo(rules: LuckRules, { racers: [next] }: Race, position: number, points: number): number {
  if (!next || (position === 0 && !rules.piggybackHotDice) || (rules.piggybackOnBoard && next.isOff))
    return 0;
  const [graph, { unit }] = [graphOf(rules), scoringOf(rules)];
  const least = Math.max(rules.minimumBank, next.isOff ? rules.opening : 0) / unit;
  const takenOver = meanOfThrowing(graph, position, points / unit, least);
  return unit * Math.max(0, takenOver - meanOfThrowing(graph, 0, 0, least));
}

function chanceAfter(duel: Duel, rules: LuckRules, race: Race, points: number, position?: number): number {
  const after = raceAfter(rules, race, points);
  const offered = rules.piggyback && position !== undefined ? offeredTo(rules, after, position, points) : 0;
  const racers =
    offered > 0
      ? after.racers.map((racer, place) => (place > 0 ? racer : { ...racer, offered }))
      : after.racers;
  return chancesIn(duel, rules, { racers, isClosed: after.isClosed }).at(-1) ?? 0;
}

/** Good until the next is worked out. `points` is the most that is at stake so far. */
export function turnToWin(
  duel: Duel,
  rules: LuckRules,
  { minimum, penalty, toFinish = Infinity }: Situation,
  race: Race,
  points: number,
): TurnToWin {
  const { step } = duel.rules;
  const graph = rules.piggyback ? graphOf(rules) : duel.rules.fullGraph();
  // An estimate has no use for stakes that come once in a hundred thousand turns.
  const reach = step * safeLead(duel.rules.graph()).lead * (isExact(duel, rules, race) ? 1 : 0.5);
  const most = Math.max(points, minimum) + reach / 4;
  const last = Math.max(0, Math.ceil(Math.min(toFinish, most + (3 * reach) / 4) / step));
  const bust = chanceAfter(duel, rules, race, 0 - penalty);
  const banking = (position: number, stake: number): number => {
    if (stake > toFinish) return bust;
    return stake > 0 && stake >= minimum ? chanceAfter(duel, rules, race, stake, position) : noBank;
  };
  const banksFrom = (position: number): Float64Array =>
    new Float64Array(last + 1).map((_, row) => banking(position, row * step));
  const banks = rules.piggyback
    ? graph.positions.map((_, position) => banksFrom(position))
    : fromAnywhere(graph, banksFrom(0));
  const table = tableOf(graph).solve({ banks, bust, isFinish: last * step >= toFinish });
  const throwing = (position: number, stake: number): number =>
    stake >= toFinish ? 0 : between(stake / step, (row) => table.throwing(position, row));
  const turn = { graph, bust, most, banking, throwing };
  return step === scoringOf(rules).unit ? turn : refined(turn, graphOf(rules));
}

/** The real dice and miles until all six are thrown again, and from there the coarse table. */
function refined(coarse: TurnToWin, graph: TurnGraph): TurnToWin {
  const banks = new Map<number, number>();
  const banking = (_position: number, stake: number): number => {
    const chance = banks.get(stake) ?? coarse.banking(0, stake);
    banks.set(stake, chance);
    return chance;
  };
  const afresh = new Map<number, number>();
  const throwing = (position: number, stake: number): number => {
    if (position === 0) {
      const worth = afresh.get(stake) ?? coarse.throwing(0, stake);
      afresh.set(stake, worth);
      return worth;
    }
    let worth = 0;
    for (const { chance, steps } of graph.positions[position]?.outcomes ?? [])
      for (const { gain, next } of steps) {
        const bank = graph.positions[next]?.mayBank ? banking(next, stake + gain) - coarse.bust : 0;
        worth += chance * Math.max(bank, throwing(next, stake + gain));
      }
    return worth;
  };
  return { ...coarse, graph, banking, throwing, most: coarse.most - graph.largestGain };
}
