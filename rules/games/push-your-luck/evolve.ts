import { countFaces, type Face } from '#rules/core/dice.ts';
import type { Fairness } from '#rules/core/game.ts';
import { UnknownEvent } from '#rules/core/later-version.ts';
import type { LuckEvent } from './events.ts';
import type { Action, Flow, LuckState, Moment, Play, Throw, Turn } from './state.ts';

const keptMoments = 8;
const clearedTable = { starting: null, open: null, ended: null, offer: null };

function withMoment(state: LuckState, kind: Moment['kind'], player: Moment['player'], points = 0): LuckState {
  const id = (state.moments.at(-1)?.id ?? 0) + 1;
  return { ...state, moments: [...state.moments.slice(1 - keptMoments), { id, kind, player, points }] };
}

/** Moves to `play` as one thing that can be undone; a computer's move, an arrival or a leaving has no `action` of its own. */
function act(state: LuckState, play: Play, action: Omit<Action, 'id'> | null): LuckState {
  const before = state.play;
  const moved = play.open !== before.open || play.flow.roller !== before.flow.roller;
  const next = {
    ...state,
    play,
    step:
      moved || play.ended !== before.ended || play.starting !== before.starting ? state.clock : state.step,
    past: action ? { action: { ...action, id: state.clock }, before, earlier: state.past } : state.past,
    line: { clock: state.clock, before, earlier: state.line },
  };
  if (play.flow.roller === null) return before.flow.roller === null ? next : withMoment(next, 'win', null);
  const closes = play.flow.closer !== null && before.flow.closer !== play.flow.closer;
  return closes ? withMoment(next, 'last-round', play.flow.closer) : next;
}

function lineBefore({ line, past }: LuckState): LuckState['line'] {
  let step = line;
  while (step && past && step.clock >= past.action.id) step = step.earlier;
  return step;
}

/** Whatever lay on the table belonged to the roller before. */
function withFlow(play: Play, flow: Flow): Play {
  return flow.roller === play.flow.roller ? { ...play, flow } : { ...play, ...clearedTable, flow };
}

function counted(play: Play, by: keyof Fairness, faces: readonly Face[]): Play {
  return { ...play, fairness: { ...play.fairness, [by]: countFaces(play.fairness[by], faces) } };
}

function endTurn(play: Play, turn: Turn, lastThrow: Throw | null, flow: Flow): Play {
  return { ...play, ...clearedTable, turns: [...play.turns, turn], ended: { turn, lastThrow }, flow };
}

function apply(state: LuckState, event: LuckEvent): LuckState {
  const { play } = state;
  switch (event.type) {
    case 'opened': {
      const { type, source, order, handicaps, ...setup } = event;
      const starting = event.throwToStart ? { waiting: order, rounds: [[]] } : null;
      const flow = { ...play.flow, roller: order[0] ?? null };
      return {
        ...state,
        ...setup,
        wayIsHosts: setup.wayIsChosen,
        step: state.clock,
        play: { ...play, order, handicaps, starting, flow },
      };
    }
    case 'threw-to-start': {
      const flow = { ...play.flow, roller: event.roller };
      const next = { ...counted(play, event.by, event.faces), starting: event.starting, flow };
      return act(state, next, event.auto ? null : { kind: 'throw', player: play.flow.roller });
    }
    case 'threw': {
      const thrown = { ...event.throw, id: state.clock };
      const { player, by, dice } = thrown;
      const seen = counted(
        play,
        by,
        dice.map(({ face }) => face),
      );
      const action = event.auto ? null : ({ kind: 'throw', player } as const);
      if (event.bust) {
        const { turn, flow } = event.bust;
        return act(withMoment(state, 'bust', player, turn.points), endTurn(seen, turn, thrown, flow), action);
      }
      const cheered = event.allSix ? withMoment(state, 'all-six', player) : state;
      return act(cheered, { ...seen, ...clearedTable, open: thrown }, action);
    }
    case 'picked':
      return { ...state, play: { ...play, open: play.open && { ...play.open, picked: event.slots } } };
    case 'turn-ended': {
      const { turn, kept, flow, offer } = event;
      const kind = turn.points > 0 ? 'bank' : 'bust';
      const lastThrow = kept && play.open && { ...play.open, picked: kept };
      const next = { ...endTurn(play, turn, lastThrow, flow), offer };
      return act(
        withMoment(state, kind, turn.player, turn.points),
        next,
        event.auto ? null : { kind, player: turn.player },
      );
    }
    case 'handed': {
      const next = { ...play, ...clearedTable, flow: { ...play.flow, roller: event.player } };
      return act(state, next, { kind: 'hand', player: event.player });
    }
    case 'corrected': {
      const { index, turn } = event;
      const ended = index === play.turns.length - 1 ? null : play.ended;
      const next = withFlow(
        {
          ...play,
          ended,
          turns: play.turns.map((old, at) => (at === index ? turn : (event.later?.[at] ?? old))),
        },
        event.flow,
      );
      return act(state, next, { kind: 'correction', player: turn.player });
    }
    case 'joined': {
      const id = event.player;
      const isBack = play.order.includes(id);
      const next = {
        ...withFlow(play, event.flow),
        ...(event.starting && { starting: event.starting }),
        order: isBack ? play.order : [...play.order, id],
        left: play.left.filter((other) => other !== id),
      };
      return act(state, next, null);
    }
    case 'left': {
      const { player } = event;
      const stays = (id: number): boolean => id !== player;
      const starting = play.starting && {
        waiting: play.starting.waiting.filter(stays),
        rounds: play.starting.rounds.map((round) => round.filter((thrown) => stays(thrown.player))),
      };
      const next = withFlow({ ...play, starting, left: [...play.left, player] }, event.flow);
      return act(state, { ...next, starting: event.starting ?? next.starting }, null);
    }
    case 'reordered':
      return act(state, { ...play, order: event.order }, { kind: 'order', player: null });
    case 'handicapped': {
      const { player, handicap, flow } = event;
      const next = withFlow({ ...play, handicaps: { ...play.handicaps, [player]: handicap } }, flow);
      return act(state, next, { kind: 'handicap', player });
    }
    case 'finished':
      return act(state, withFlow(play, { roller: null, closer: null, owed: [] }), {
        kind: 'finish',
        player: null,
      });
    case 'undone':
      return {
        ...state,
        play: state.past?.before ?? play,
        past: state.past?.earlier ?? null,
        line: lineBefore(state),
        step: state.clock,
      };
    case 'way-set':
      return {
        ...state,
        way: event.way,
        wayIsHosts: event.source === 'host',
        wayIsChosen: event.source === 'host' || event.source === 'table',
      };
    case 'coach-set':
      return { ...state, coach: event.on };
    default:
      throw new UnknownEvent(event);
  }
}

export function evolve(state: LuckState, event: LuckEvent): LuckState {
  const next = apply({ ...state, clock: state.clock + 1 }, event);
  const { past } = next;
  const isAppsThrow =
    event.type === 'threw' ? event.throw.by === 'app' : event.type === 'threw-to-start' && event.by === 'app';
  const isHosts = past && (isAppsThrow || (event.source === 'host' && past.action.id === next.clock));
  return isHosts ? { ...next, past: { ...past, action: { ...past.action, byHost: true } } } : next;
}
