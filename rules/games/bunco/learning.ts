import type { Context } from '#rules/core/game.ts';
import type { GuestId } from '#rules/core/guests.ts';
import type { Random } from '#rules/core/random.ts';
import { tableMove } from './auto-moves.ts';
import { bunco } from './game.ts';
import type { Round } from './night.ts';
import { roundNumbered } from './night.ts';
import type { RollKind } from './roll.ts';
import { headMustRing } from './rounds.ts';
import type { BuncoRules, RoundName } from './rule-sets.ts';
import { nameRound } from './rule-sets.ts';
import type { BuncoCommand } from './schemas.ts';
import type { PlayerId, Seat } from './seats.ts';
import { across, seatOf, teamOf } from './seats.ts';
import type { BuncoState } from './state.ts';
import type { Table } from './table.ts';
import { playOf } from './table.ts';
import { namesNow, playerView, tableView } from './table-view.ts';
import type { PlayerView, TableView } from './views.ts';

export const learner: GuestId = 1;
export const roundsToLearn = 3;
/** Two tables, so that there is somewhere to move to. */
const computers = ['Ace', 'Deuce', 'Trey', 'Lucky', 'Pip', 'Domino', 'Clover'];

/** Something to explain. */
export type Told =
  | { readonly kind: 'seated'; readonly partner: PlayerView }
  | {
      readonly kind: 'moved';
      readonly hasWon: boolean;
      readonly stays: boolean;
      readonly partner: PlayerView;
      readonly isNew: boolean;
    }
  | { readonly kind: 'started'; readonly who: PlayerView }
  /** `next` has the dice now, unless something else comes first. */
  | {
      readonly kind: 'rolled';
      readonly who: PlayerView;
      readonly roll: RollKind;
      readonly points: number;
      readonly next: PlayerView | null;
    }
  | { readonly kind: 'called'; readonly who: PlayerView; readonly points: number }
  /** Nobody, where the rules have the bell ring by itself. */
  | { readonly kind: 'rang'; readonly who: PlayerView | null }
  | { readonly kind: 'must-ring' | 'finishing' | 'level' }
  | { readonly kind: 'result'; readonly hasWon: boolean; readonly ours: number; readonly theirs: number }
  | { readonly kind: 'over'; readonly wins: number };

/** One moment of the lesson. It stands until the learner makes the move that it `awaits`, or else for a pause. */
export interface Beat {
  readonly round: RoundName;
  readonly table: TableView;
  readonly other: TableView;
  readonly told: readonly Told[];
  readonly awaits: 'sit' | 'throw' | 'call' | 'ring' | 'next' | 'again' | null;
}

/** A short night for one person among computers, played by the real rules and kept nowhere. */
class Lesson {
  private state: BuncoState;
  private number = 1;

  constructor(
    rules: BuncoRules,
    name: string,
    private readonly context: Context,
  ) {
    const guests = [name, ...computers].map((given, index) => ({
      id: index + 1,
      name: given,
      givenName: given,
      computer: null,
      left: false,
      canWin: true,
      neverCame: false,
    }));
    // A clock would not wait for someone who is reading.
    const own = { ...rules, sets: roundsToLearn, roundSeconds: 0 } as const;
    const setup = { ...bunco.setups.usual, rules: own, way: 'virtual', scoring: 'app' } as const;
    this.state = bunco
      .open(setup, guests, context)
      .reduce(bunco.evolve, bunco.seating.withGuests(bunco.blank, guests));
  }

  *beats(): Generator<Beat, Beat> {
    let [wins, before]: [number, Beat | undefined] = [0, undefined];
    for (; ; this.number++) {
      yield this.beat([this.seating(before)], 'sit');
      const told = yield* this.playRound();
      const { teams, winner } = this.beat([], null).table;
      const ours = teamOf(seatOf(this.own.seats, learner) ?? 0);
      const hasWon = winner === ours;
      wins += Number(hasWon);
      told.push({ kind: 'result', hasWon, ours: teams[ours].score, theirs: teams[ours === 0 ? 1 : 0].score });
      before = this.beat(told, 'next');
      yield before;
      if (this.number === roundsToLearn) return this.beat([{ kind: 'over', wins }], 'again');
    }
  }

  private get round(): Round {
    return roundNumbered(this.state.night, this.number) ?? this.state.night.round;
  }

  private tableWhere(isOwn: boolean): Table {
    return this.round.tables.find(({ seats }) => seats.includes(learner) === isOwn) as Table;
  }

  private get own(): Table {
    return this.tableWhere(true);
  }

  private player(id: PlayerId | undefined): PlayerView {
    return playerView(namesNow(this.state.night), id ?? 0);
  }

  private beat(told: readonly Told[], awaits: Beat['awaits']): Beat {
    const { state, round } = this;
    const [table, other] = [
      tableView(state, round, this.own),
      tableView(state, round, this.tableWhere(false)),
    ];
    return { round: nameRound(state.night.rules, round.number), table, other, told, awaits };
  }

  private play(command: BuncoCommand): void {
    const decision = bunco.decide(this.state, command, this.context);
    if ('refusal' in decision)
      throw new Error(`The lesson's ${command.type} was refused: ${decision.refusal.reason}`);
    this.state = decision.events.reduce(bunco.evolve, this.state);
  }

  private moveAt(table: Table): BuncoCommand | undefined {
    return this.round === this.state.night.round ? tableMove(this.state, table, true)[0]?.command : undefined;
  }

  private seating(before: Beat | undefined): Told {
    const partnerAt = ({ seats }: TableView): PlayerView =>
      seats[across(seats.findIndex(({ id }) => id === learner) as Seat)];
    const { table } = this.beat([], null);
    const partner = partnerAt(table);
    if (!before) return { kind: 'seated', partner };
    const hasWon = before.told.some((told) => told.kind === 'result' && told.hasWon);
    return {
      kind: 'moved',
      hasWon,
      stays: before.table.number === table.number,
      partner,
      isNew: partner.id !== partnerAt(before.table).id,
    };
  }

  /** The other table rolls once for each roll at hers, so that the round never runs ahead of her reading. */
  private *playRound(): Generator<Beat, Told[]> {
    const head = (): Table => this.round.tables[0] as Table;
    this.play({ type: 'start-round', round: this.number });
    let told: Told[] = [{ kind: 'started', who: this.player(head().seats.find((id) => id !== learner)) }];
    while (playOf(this.own).stage !== 'decided') {
      const { stage, holder } = playOf(this.own);
      const move = this.moveAt(this.own);
      if (headMustRing(this.state.night) || !move) {
        const who = this.player(
          head().seats[head().entries.findLast(({ outcome }) => outcome)?.outcome?.seat ?? 0],
        );
        yield who.id === learner
          ? this.beat([...told, { kind: 'must-ring' }], 'ring')
          : this.beat(told, null);
        this.play({ type: 'end-round', round: this.number });
        told = [{ kind: 'rang', who }];
      } else {
        const isHers = this.own.seats[holder] === learner && (move.type === 'throw' || move.type === 'call');
        yield this.beat(told, isHers ? (move.type as 'throw' | 'call') : null);
        told = this.playOwn(move);
        const others = !headMustRing(this.state.night) && this.moveAt(this.tableWhere(false));
        if (others) this.play(others);
        if (stage === 'playing' && this.round.endedAt !== null) told.push({ kind: 'rang', who: null });
      }
      const now = playOf(this.own).stage;
      if (now !== stage && (now === 'finishing' || now === 'roll-off'))
        told.push({ kind: now === 'roll-off' ? 'level' : now });
    }
    for (let move = this.moveAt(this.tableWhere(false)); move; move = this.moveAt(this.tableWhere(false)))
      this.play(move);
    return told;
  }

  private playOwn(move: BuncoCommand): Told[] {
    const known = this.own.entries.length;
    this.play(move);
    const { seats, entries } = this.own;
    const outcome = entries[known]?.outcome;
    if (!outcome) return [];
    const [who, { points, kind: roll }, play] = [
      this.player(seats[outcome.seat ?? 0]),
      outcome,
      playOf(this.own),
    ];
    if (move.type === 'call') return [{ kind: 'called', who, points }];
    const goesOn = !play.waiting && this.moveAt(this.own)?.type === 'throw';
    return [{ kind: 'rolled', who, roll, points, next: goesOn ? this.player(seats[play.holder]) : null }];
  }
}

export function lessonIn(rules: BuncoRules, name: string, random: Random): Generator<Beat, Beat> {
  return new Lesson(rules, name, { now: 0, random, source: 'host' }).beats();
}
