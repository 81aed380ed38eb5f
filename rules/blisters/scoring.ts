import { type Face, faces } from '../dice.ts';
import { buildGraph, type CountedThrow, throwsOfAlike } from '../push-your-luck/coach/graph.ts';
import { type Die, diceIn, type Group, type Hand, slotsToThrow } from '../push-your-luck/hand.ts';
import type { Choice, Scoring } from '../push-your-luck/scoring.ts';
import type { BlistersRules } from './rule-sets.ts';

const colours = [0, 1, 2] as const;
const colourPairTimes = 10;

/** Which of the rules' three colours a die has. */
export function colourOf(slot: number): 0 | 1 | 2 {
  return colours[slot >> 1] ?? 0;
}

/** Colour pairs first, then the other dice of each number. */
function groupsOf(dice: readonly Die[]): Group[] {
  const pairs: Group[] = [];
  const matches: { kind: 'matches'; dice: Die[]; points: number }[] = [];
  for (const die of dice) {
    const twin = dice.find(({ slot, face }) => slot === (die.slot ^ 1) && face === die.face);
    if (twin) {
      if (die.slot < twin.slot)
        pairs.push({ kind: 'colour-pair', dice: [die, twin], points: colourPairTimes * die.face });
      continue;
    }
    const group = matches.find((match) => match.dice[0]?.face === die.face);
    if (group) {
      group.dice.push(die);
      group.points += die.face;
    } else matches.push({ kind: 'matches', dice: [die], points: die.face });
  }
  return pairs.concat(matches);
}

/** There is no choosing: every die that matches another, thrown or aside, is set aside. */
function choicesOf(rules: BlistersRules, hand: Hand, thrown: readonly Die[]): Choice[] {
  const all = hand.aside.concat(thrown);
  const kept = thrown.filter((die) => all.some((other) => other !== die && other.face === die.face));
  if (kept.length === 0) return [];
  const aside = hand.aside.concat(kept);
  const groups = rules.latePairs ? groupsOf(aside) : hand.groups.concat(groupsOf(kept));
  return [{ kept, hand: { carried: hand.carried, aside, groups } }];
}

/** A die may lie in either slot of its colour. */
function place(free: readonly number[], slots: readonly (Face | null)[]): Die[] | null {
  const thrown = slots.flatMap((face, slot) => (face === null ? [] : [{ slot, face }]));
  const fits =
    thrown.length === free.length &&
    thrown.every(({ slot }, index) => slot >> 1 === (free[index] ?? -1) >> 1);
  return fits
    ? diceIn(
        free,
        thrown.map((die) => die.face),
      )
    : null;
}

/** The faces aside in each colour, whichever colour is which. */
function positionOf(aside: readonly Die[]): number {
  const base = faces.length + 1;
  const codes = [0, 0, 0];
  for (const { slot, face } of aside) {
    const other = codes[colourOf(slot)] ?? 0;
    codes[colourOf(slot)] = Math.min(face, other) * base + Math.max(face, other);
  }
  const [first = 0, second = 0, third = 0] = codes;
  const least = Math.min(first, second, third);
  const most = Math.max(first, second, third);
  return (least * base ** 2 + (first + second + third - least - most)) * base ** 2 + most;
}

/** Colours with the same dice aside can swap their throws without changing anything, so one order stands for all. */
function throwsOf(hand: Hand): CountedThrow[] {
  const free = slotsToThrow(hand);
  const parts = colours
    .map((colour) => ({
      aside: positionOf(hand.aside.filter(({ slot }) => colourOf(slot) === colour)),
      throws: throwsOfAlike(free.filter((slot) => colourOf(slot) === colour)),
    }))
    .sort((first, second) => first.aside - second.aside);
  const all: CountedThrow[] = [];
  const extend = (dice: readonly Die[], ways: number, chosen: readonly number[]): void => {
    const part = parts[chosen.length];
    if (!part) return void all.push({ dice, ways });
    const twins = chosen.filter((_, index) => parts[index]?.aside === part.aside);
    for (const [index, more] of part.throws.entries()) {
      if (twins.some((twin) => twin > index)) continue;
      const orders = (twins.length + 1) / (twins.filter((twin) => twin === index).length + 1);
      extend(dice.concat(more.dice), ways * more.ways * orders, chosen.concat(index));
    }
  };
  extend([], 1, []);
  return all;
}

export function blistersScoring(rules: BlistersRules): Scoring {
  const scoring: Scoring = {
    unit: 1,
    choices: (hand, thrown) => choicesOf(rules, hand, thrown),
    idle: () => [],
    mustThrow: (asideCount) => asideCount !== 2 && asideCount !== 4,
    place,
    positionOf,
    graph: () => buildGraph(scoring, throwsOf),
  };
  return scoring;
}
