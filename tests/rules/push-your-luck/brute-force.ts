import { emptyHand, pointsOf } from '#rules/games/push-your-luck/scoring/hand.ts';
import { scoringOf } from '#rules/games/push-your-luck/variants/variants.ts';
import { everyThrow } from './table.ts';

/** Past this stake the turn is taken for won. */
const mostStake = 5000;

/** By the number of dice: each different set of legal choices, and its chance. */
function throwsUnder(rules) {
  const known = new Map();
  return Array.from({ length: rules.dice + 1 }, (_, count) => {
    const alike = new Map();
    for (const dice of count ? everyThrow(count) : []) {
      const faces = dice
        .map(({ face }) => face)
        .sort()
        .join('');
      if (!known.has(faces))
        known.set(
          faces,
          [
            ...new Set(
              scoringOf(rules)
                .choices(emptyHand, dice)
                .map(({ kept, hand }) => `[${kept.length},${pointsOf(hand)}]`),
            ),
          ]
            .sort()
            .join(),
        );
      alike.set(known.get(faces), (alike.get(known.get(faces)) ?? 0) + 6 ** -count);
    }
    return [...alike].map(([choices, chance]) => ({ choices: JSON.parse(`[${choices}]`), chance }));
  });
}

/**
 * Two-player Farkle by plain value iteration over every score, stake and legal choice. It shares only the
 * scoring of a throw with the coach. A player is `{ score, isOff }`.
 */
export function bruteForce(rules) {
  const throws = throwsUnder(rules);
  const starts = new Map();
  const start = (me, other) => {
    // In the last round only the gap matters.
    const gap = other.score - me.score;
    const key = other.score >= rules.target ? `${gap} ${me.isOff}` : JSON.stringify([me, other]);
    if (gap > mostStake) return 0;
    if (!starts.has(key)) starts.set(key, { me, other, chance: 0.5 });
    return starts.get(key).chance;
  };

  function turn(me, other) {
    const isLast = other.score >= rules.target;
    const bust = isLast ? 0 : 1 - start(other, me);
    const bank = (stake) => {
      const banked = { score: me.score + stake, isOff: false };
      if (isLast && banked.score <= other.score) return banked.score === other.score ? 0.5 : 0;
      const endsIt = isLast ? !rules.chaseLeader : banked.score >= rules.target && !rules.lastTurn;
      return endsIt ? 1 : 1 - start(other, banked);
    };
    const known = new Map();
    const holding = (left, stake) => {
      const key = stake * 8 + left;
      if (known.has(key)) return known.get(key);
      const over = me.score + stake - rules.target;
      if (rules.exactFinish && over >= 0) return over === 0 ? 1 : bust;
      if (stake > 2 * mostStake) return 1;
      const mayBank =
        stake >= Math.max(rules.minimumBank, me.isOff ? rules.opening : 0) &&
        !(left === 0 && rules.sixMustThrow);
      const banked = mayBank ? bank(stake) : 0;
      known.set(key, banked === 1 ? 1 : Math.max(banked, throwing(left || rules.dice, stake)));
      return known.get(key);
    };
    const throwing = (count, stake, tries = count === 1 ? rules.lastDieTries : 1) => {
      let sum = 0;
      for (const { choices, chance } of throws[count]) {
        let best = choices.length > 0 ? 0 : tries > 1 ? throwing(1, stake, tries - 1) : bust;
        for (const [kept, points] of choices) best = Math.max(best, holding(count - kept, stake + points));
        sum += chance * best;
      }
      return sum;
    };
    return { holding, throwing };
  }

  return (me, other) => {
    start(me, other);
    for (let change = 1, sweeps = 0; change > 1e-9; sweeps++) {
      if (sweeps > 5000) throw new Error('It does not settle');
      change = 0;
      for (const each of starts.values()) {
        const chance = turn(each.me, each.other).throwing(rules.dice, 0);
        change = Math.max(change, Math.abs(chance - each.chance));
        each.chance = chance;
      }
    }
    return { chance: start(me, other), ...turn(me, other) };
  };
}
