import type { DuelRules } from './duel-rules.ts';
import { type LastTurns, safeLead, solveLastTurns } from './last-turn.ts';
import { fromAnywhere, noBank, turnTableOf } from './turn-table.ts';

/** One of the two, `need` steps from the target. */
export interface Side {
  readonly need: number;
  readonly isOff: boolean;
}

/** For a player who is not on the board, by what a rival on the board needs: whoever is to move wins so often. */
interface Opening {
  readonly moving: Float64Array;
  readonly waiting: Float64Array;
}

const settled = 1e-14;

/**
 * The chance that the player to move wins a game for two, for each pair of scores. A bank leads to a pair
 * that is nearer the target, and a bust to the same pair with the other to move, so each pair is solved
 * once, with its mirror, from the target backwards. Solving is by generators, to be done a little at a time.
 */
export class Duel {
  /** A row for each need of the mover's. */
  readonly table: Float64Array;
  private rowsSolved: number;
  private lastTurns: LastTurns | undefined;
  private readonly openings = new Map<number, Opening>();
  private readonly bothOff = new Map<string, number>();
  /** How the last pair's error answered to its guess, which is nearly how the next one's will. */
  private slope = -0.9;

  constructor(
    readonly rules: DuelRules,
    kept?: Float64Array,
  ) {
    this.table = kept?.length === rules.size ** 2 ? kept : new Float64Array(rules.size ** 2);
    this.rowsSolved = this.table === kept ? rules.size : 0;
  }

  private get hasLastRound(): boolean {
    return this.rules.ending === 'last-turn' || this.rules.ending === 'chase';
  }

  /** No last turn that could matter was cut short. */
  get hasWholeEnding(): boolean {
    return !this.hasLastRound || safeLead(this.rules.graph()).isExact;
  }

  /** `offTheBoard` are the needs of those who have yet to open. */
  knows(offTheBoard: readonly number[]): boolean {
    const hasEnding = !this.hasLastRound || this.lastTurns !== undefined;
    return (
      this.rowsSolved === this.rules.size && hasEnding && offTheBoard.every((need) => this.openings.has(need))
    );
  }

  *solve(offTheBoard: readonly number[]): Generator<void> {
    const { rules, table } = this;
    const { size } = rules;
    if (this.hasLastRound)
      this.lastTurns ??= yield* solveLastTurns(rules.graph(), rules, rules.ending === 'chase');
    for (let need = this.rowsSolved + 1; need <= size; need++) {
      let [before, last] = [0.5, 0.5];
      for (let other = 1; other <= need; other++) {
        const at = (need - 1) * size + other - 1;
        const guess =
          other > 1 && other < need
            ? last + (table[at - size] ?? 0) - (table[at - size - 1] ?? 0)
            : 2 * last - before;
        const [mine, theirs] = this.solvePair({ need, isOff: false }, { need: other, isOff: false }, guess);
        table[(other - 1) * size + need - 1] = theirs;
        table[at] = mine;
        [before, last] = [last, mine];
        yield;
      }
      this.rowsSolved = need;
    }
    for (const need of offTheBoard) if (!this.openings.has(need)) yield* this.solveOpening(need);
  }

  chance(mover: Side, other: Side): number {
    if (!other.isOff) return this.against(mover, other.need);
    if (!mover.isOff) return this.openings.get(other.need)?.waiting[mover.need] ?? Number.NaN;
    const key = `${mover.need} ${other.need}`;
    const chance = this.bothOff.get(key) ?? this.solvePair(mover, other, 0.5)[0];
    this.bothOff.set(key, chance);
    return chance;
  }

  /** The chance of winning with a last turn from so many steps behind. */
  lastTurn(behind: number, isOff: boolean): number {
    return this.lastTurns?.[isOff ? 'offTheBoard' : 'onTheBoard'][behind] ?? 0;
  }

  private against({ need, isOff }: Side, otherNeed: number): number {
    const chance = isOff
      ? this.openings.get(need)?.moving[otherNeed]
      : this.table[(need - 1) * this.rules.size + otherNeed - 1];
    return chance ?? Number.NaN;
  }

  private *solveOpening(need: number): Generator<void> {
    const { size } = this.rules;
    const opening = { moving: new Float64Array(size + 1), waiting: new Float64Array(size + 1) };
    const off = { need, isOff: true };
    for (let other = 1; other <= size; other++) {
      // Only while it is being read, so that nobody takes half of it for the whole.
      this.openings.set(need, opening);
      const guess = opening.moving[other - 1] ?? 0;
      [opening.moving[other], opening.waiting[other]] = this.solvePair(
        off,
        { need: other, isOff: false },
        guess,
      );
      if (other < size) this.openings.delete(need);
      yield;
    }
  }

  /** The mover's chance, given what a bust would leave her. */
  private turn(mover: Side, other: Side): (bust: number) => number {
    const { rules } = this;
    const isFinish = rules.ending === 'exactly';
    const least = mover.isOff ? rules.opening : rules.minimum;
    const safe = mover.need + Math.max(0, (this.lastTurns?.onTheBoard.length ?? 0) - other.need);
    const banks = new Float64Array((isFinish ? mover.need : Math.max(least, safe)) + 1).fill(noBank);
    let isRising = !isFinish;
    for (let stake = Math.max(1, least); stake < banks.length; stake++) {
      const need = mover.need - stake;
      const worth =
        1 - (need > 0 ? this.against(other, need) : this.lastTurn(other.need - need, other.isOff));
      isRising &&= worth > (banks[stake - 1] as number) - 1e-13;
      banks[stake] = worth;
    }
    if (isFinish) banks[mover.need] = 1;
    const graph = isRising ? rules.graph() : rules.fullGraph();
    const endings = { banks: fromAnywhere(graph, banks), isFinish };
    return (bust) =>
      bust +
      turnTableOf(graph)
        .solve({ ...endings, bust })
        .throwing(0, 0);
  }

  /** Each one's chance when she is to move. The error falls with the guess along a few straight lines, so secants end it. */
  private solvePair(one: Side, other: Side, guess: number): [number, number] {
    const [mine, theirs] = [this.turn(one, other), this.turn(other, one)];
    let [low, high] = [0, 1];
    let before: { chance: number; answer: number; error: number } | undefined;
    for (let chance = Math.min(1, Math.max(0, guess)); ; ) {
      const answer = theirs(1 - chance);
      const error = mine(1 - answer) - chance;
      if (Math.abs(error) < settled || high - low < settled) {
        // Where neither can ever bank, every guess holds.
        const isStuck = Math.abs(answer + chance - 1) < settled && mine(0.5) + theirs(0.5) === 1;
        return isStuck ? [0.5, 0.5] : [chance, answer];
      }
      if (error > 0) low = chance;
      else high = chance;
      const slope = before ? (error - before.error) / (chance - before.chance) : this.slope;
      if (slope < 0) this.slope = slope;
      const next = Math.min(1, Math.max(0, chance - error / slope));
      // So short a step stays on its line, and needs no checking.
      if (
        before &&
        Math.abs(next - chance) < 1e-8 &&
        Math.abs((next - chance) * (next - before.chance)) < 1e-13
      )
        return [next, answer + ((answer - before.answer) * (next - chance)) / (chance - before.chance)];
      before = { chance, answer, error };
      chance = next !== chance && next >= low && next <= high ? next : (low + high) / 2;
    }
  }
}
