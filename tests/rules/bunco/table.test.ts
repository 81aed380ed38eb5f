import { describe, expect, test } from 'vitest';
import { Night, started } from './night.ts';

describe('rolling', () => {
  test('a player rolls on while scoring, and the dice then pass to the left', () => {
    const night = started();
    night.roll(2, '123 114 222 234 156 345');
    expect(night.scores(2)).toEqual([8, 1]);
    expect(night.table(2).roller).toBe(2);
    expect(night.guest(5).babyBuncos).toBe(1);
  });

  test('two misses running are each their own roll', () => {
    const night = started();
    night.roll(1, '234 234');
    const throws = night.room.moments.filter(({ kind }) => kind === 'throw');
    expect(throws.map(({ player }) => player.id)).toEqual([1, 2]);
    expect(throws[1].id).toBeGreaterThan(throws[0].id);
  });

  test('at 21 the head table takes no more rolls, and the others play on past it', () => {
    const night = started();
    night.roll(1, '222 333 444 555 123');
    expect(night.room.ringNow).toBe(true);
    expect(night.attemptAt(1, 'roll', { faces: [1, 2, 3] })).toBe('ring-the-bell');
    expect(night.guest(1).buncos).toBe(0);
    night.roll(2, '222 333 444 555 666 113');
    expect(night.scores(2)).toEqual([27, 0]);
  });

  test.each([[[1, 2]], [[1, 2, 3, 4]], [[]]])('a roll of %j changes nothing', (faces) => {
    expect(started().attemptAt(2, 'roll', { faces })).toBe('not-three-dice');
  });

  test('a roll before the bell is refused', () => {
    expect(new Night({ way: 'tray' }).attemptAt(2, 'roll', { faces: [1, 2, 3] })).toBe('not-started');
  });

  test('tapping a name hands that guest the dice', () => {
    const night = started();
    night.at(2, 'hand-dice', { seat: 3 });
    night.roll(2, '444');
    expect([night.scores(2), night.guest(8).babyBuncos]).toEqual([[0, 5], 1]);
  });

  test('a wipe-out zeroes the team and ends the turn', () => {
    const night = new Night({ way: 'tray', rules: { wipeOut: true, targets: '2-6' } });
    night.ring();
    night.roll(2, '223 111');
    expect([night.scores(2), night.table(2).roller, night.room.plannedRounds]).toEqual([[0, 0], 1, 5]);
    expect(night.room.standings.every(({ babyBuncos }) => babyBuncos === 0)).toBe(true);
  });

  test('a Baby Bunco can end the turn', () => {
    const night = started({ rules: { babyEndsTurn: true } });
    night.roll(2, '333');
    expect([night.scores(2), night.table(2).roller]).toEqual([[5, 0], 1]);
  });
});

describe('the call', () => {
  test('a Bunco scores only when called, and its roller rolls on', () => {
    const night = started();
    night.roll(2, '111');
    expect(night.scores(2)).toEqual([0, 0]);
    night.at(2, 'call');
    expect([night.scores(2), night.table(2).roller, night.guest(5).buncos]).toEqual([[21, 0], 0, 1]);
    expect(night.attemptAt(2, 'call')).toBe('no-bunco-waiting');
  });

  test('two tables each have a Bunco in round 4', () => {
    const night = new Night({ way: 'tray' });
    for (let round = 1; round < 4; round++) night.finishRound();
    night.ring();
    for (const table of [2, 3]) {
      night.roll(table, '444');
      night.at(table, 'call');
    }
    const rollers = [2, 3].map((table) => night.table(table).seats[0].id);
    expect(rollers.map((id) => night.guest(id).buncos)).toEqual([1, 1]);
    expect(night.room.fuzzyDie.id).toBe(rollers[1]);
  });

  test("rolling again first makes it nothing, and that roll the next player's", () => {
    const night = started();
    night.roll(2, '111 113');
    expect([night.scores(2), night.table(2).roller, night.guest(5).buncos]).toEqual([[0, 2], 1, 0]);
  });

  test('"they did call it" plays the round again with the call', () => {
    const night = started();
    night.roll(2, '111 222 234');
    expect(night.guest(6).babyBuncos).toBe(1);
    night.do({
      type: 'credit-call',
      round: 1,
      table: 2,
      entry: night.table(2).missedCalls[0].id,
      reseat: false,
    });
    expect([night.scores(2), night.table(2).roller, night.table(2).missedCalls]).toEqual([[26, 0], 1, []]);
    expect([night.guest(5).buncos, night.guest(5).babyBuncos, night.guest(6).babyBuncos]).toEqual([1, 1, 0]);
  });

  test('a dismissed Bunco can be credited after its round, which changes who won', () => {
    const night = started({ guests: 4 });
    night.roll(1, '111');
    night.at(1, 'dismiss');
    night.roll(1, '123');
    night.ring();
    expect(night.guest(2).wins).toBe(1);
    const entry = night.room.results[0].missedCalls[0].id;
    night.do({ type: 'credit-call', round: 1, table: 1, entry, reseat: true });
    expect([night.guest(1).wins, night.guest(1).buncos, night.guest(2).wins]).toEqual([1, 1, 0]);
  });

  test('a guest handed the dice over a waiting Bunco can call it, or has the next roll', () => {
    const night = started();
    for (const table of [2, 3]) {
      night.roll(table, '111');
      night.at(table, 'hand-dice', { seat: 1 });
    }
    night.at(2, 'call');
    night.roll(3, '123');
    expect([night.scores(2), night.scores(3)]).toEqual([
      [0, 21],
      [0, 1],
    ]);
  });

  test('a Bunco credited late does not take the fuzzy die from a later one', () => {
    const night = started();
    night.roll(2, '111 234');
    night.roll(3, '111');
    night.at(3, 'call');
    night.do({
      type: 'credit-call',
      round: 1,
      table: 2,
      entry: night.table(2).missedCalls[0].id,
      reseat: false,
    });
    expect(night.room.fuzzyDie.id).toBe(9);
  });

  test('a table with a waiting Bunco stays open after the bell', () => {
    const night = started({ guests: 8 });
    night.roll(1, '123');
    night.roll(2, '111');
    night.ring();
    expect(night.attemptAt(2, 'roll', { faces: [1, 2, 3] })).toBe('bunco-waiting');
    night.at(2, 'call');
    expect([night.phase, night.guest(5).wins, night.guest(5).buncos]).toEqual(['seating', 1, 1]);
  });
});

describe('after the bell', () => {
  test('a level table rolls off: all four take a turn, again until they differ', () => {
    const night = started({ guests: 8 });
    night.roll(1, '123');
    night.roll(2, '234');
    night.ring();
    expect(night.attemptAt(1, 'roll', { faces: [1, 2, 3] })).toBe('table-stopped');
    night.roll(2, '123 234 123 234 234 234');
    expect(night.table(2)).toMatchObject({ stage: 'roll-off', rollOffTurnsLeft: 4, roller: 1 });
    night.roll(2, '222 234 234 234');
    expect(night.phase).toBe('scoring');
    night.roll(2, '234');
    expect([night.phase, night.guest(6).wins, night.guest(6).babyBuncos]).toEqual(['seating', 1, 1]);
  });

  test('under finish-turn a lower table rolls on to a miss, and ties are judged after', () => {
    const night = started({ guests: 8, rules: { afterBell: 'finish-turn' } });
    night.roll(1, '123');
    night.roll(2, '123 234');
    night.ring();
    expect([night.table(1).stage, night.table(2).stage]).toEqual(['decided', 'finishing']);
    night.roll(2, '123 234');
    expect(night.table(2).stage).toBe('roll-off');
  });

  test('a scorepad takes a last roll until it is done, and a level one rolls off', () => {
    const night = started({ guests: 4, way: 'scorepad' });
    night.at(1, 'tap', { team: 0, roll: 'two' });
    expect(night.attemptAt(1, 'done')).toBe('bell-not-rung');
    night.ring();
    night.at(1, 'tap', { team: 1, roll: 'two' });
    night.at(1, 'done');
    expect(night.table(1).stage).toBe('roll-off');
    night.at(1, 'tap', { team: 1, roll: 'bunco', seat: 3 });
    night.at(1, 'done');
    expect(night.guest(4)).toMatchObject({ wins: 1, buncos: 1, points: 23 });
  });

  test('any two of the four can be named, which makes them partners', () => {
    const night = new Night({ guests: 4 });
    night.at(1, 'name-winners', { winners: [2, 3], scores: [21, 4] });
    expect([1, 2, 3, 4].map((id) => [night.guest(id).wins, night.guest(id).points])).toEqual([
      [0, 4],
      [1, 21],
      [1, 21],
      [0, 4],
    ]);
    expect(night.seats).toEqual([[2, 3, 1, 4]]);
  });
});

describe('changing the way of scoring', () => {
  test('keeps the score, and lasts into the next round', () => {
    const night = started();
    night.roll(2, '222');
    night.do({ type: 'set-way', table: 2, way: 'scorepad' });
    night.at(2, 'tap', { team: 0, roll: 'one' });
    expect([night.scores(2), night.table(2).roller]).toEqual([[6, 0], null]);
    night.finishRound();
    expect(night.room.tables.map(({ way }) => way)).toEqual(['tray', 'scorepad', 'tray']);
  });

  test('a scorepad that becomes a tray after the bell has its result in', () => {
    const night = started({ way: 'scorepad' });
    night.at(2, 'tap', { team: 1, roll: 'two' });
    night.ring();
    night.do({ type: 'set-way', way: 'tray' });
    expect(night.room.tables.map(({ winner }) => winner)).toEqual([null, 1, null]);
  });

  test('a dead scorepad: the host types 17–12, play goes on, and its late taps are turned away', () => {
    const night = started({ way: 'scorepad' });
    const { at } = night.table(2);
    night.at(2, 'set-scores', { scores: [17, 12] });
    expect(night.attempt({ type: 'tap', at, team: 0, roll: 'one' }, 'table')).toBe('stale-table');
    night.at(2, 'tap', { team: 1, roll: 'two' });
    expect([night.phase, night.scores(2)]).toEqual(['playing', [17, 14]]);
  });

  test('a tap for an earlier round is refused', () => {
    const night = started({ way: 'scorepad' });
    const { at } = night.table(2);
    night.finishRound();
    night.ring();
    expect(night.attempt({ type: 'tap', at, team: 0, roll: 'one' }, 'table')).toBe('stale-round');
  });
});
