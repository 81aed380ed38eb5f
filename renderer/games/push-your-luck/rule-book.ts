import type { BlistersRules } from '../../../rules/blisters/rule-sets.ts';
import type { Face } from '../../../rules/dice.ts';
import type { FarkleRules } from '../../../rules/farkle/rule-sets.ts';
import { diceIn, emptyHand, type Group, pointsOf, slotsOf } from '../../../rules/push-your-luck/hand.ts';
import { type LuckRules, scoringOf } from '../../../rules/push-your-luck/variants.ts';
import { diceTexts } from '../../../texts/dice/index.ts';
import { ruleBookTexts } from '../../../texts/rule-book/index.ts';
import { type Chapter, type Example, ours } from '../../rule-book/chapter.ts';
import { say } from '../../shared/preferences.ts';
import { colourIn, figure, groupName } from './parts/words.ts';

/** A throw, written a digit a die, as the game itself scores it. */
function scored(rules: LuckRules, written: string): Omit<Example, 'caption'> & { groups: readonly Group[] } {
  const dice = diceIn(
    [],
    [...written].map((digit) => Number(digit) as Face),
  );
  const [best] = scoringOf(rules).choices(emptyHand, dice);
  const kept = slotsOf(best?.kept ?? []);
  return {
    dice: dice.map(({ slot, face }) => ({ face, colour: colourIn(rules, slot), lit: kept.includes(slot) })),
    points: best ? pointsOf(best.hand) : 0,
    groups: best?.hand.groups ?? [],
  };
}

function ending({ target, lastTurn }: LuckRules): Chapter {
  const t = say(ruleBookTexts);
  return {
    heading: t.headings.end,
    points: [
      (lastTurn ? t.lastTurn : t.noLastTurn)(figure(target)),
      lastTurn && ours(t.level),
      ours(t.leavers),
    ],
  };
}

const combinations = '1 5 111 222 333 444 555 666 4444 44444 444444 123456 223344 222233 222333'.split(' ');
const nothingToScore = '223466';

function farkleExamples(rules: FarkleRules): Example[] {
  // A throw is listed only where these rules price it as one whole.
  const priced = combinations
    .map((written) => scored(rules, written))
    .filter(({ dice, groups }) => groups.length === 1 && groups[0]?.dice.length === dice.length);
  return [...priced, scored(rules, nothingToScore)].map(({ groups: [group], ...example }) => ({
    ...example,
    caption: group ? groupName(rules, group) : say(ruleBookTexts).farkle.farkle,
  }));
}

export function farkleChapters(rules: FarkleRules): Chapter[] {
  const { headings, farkle: t } = say(ruleBookTexts);
  return [
    { heading: headings.aim, points: [t.aim(figure(rules.target))] },
    {
      heading: headings.turn,
      points: [
        t.throw,
        t.oneThrow,
        rules.sixMustThrow ? t.sixMust : t.sixMay,
        t.bust,
        rules.opening > rules.minimumBank && t.opening(figure(rules.opening)),
        rules.minimumBank > 0 && t.minimum(figure(rules.minimumBank)),
        ...(rules.thirdBustPenalty > 0
          ? [t.penalty(figure(rules.thirdBustPenalty)), ours(t.penaltyResets)]
          : []),
        ...(rules.piggyback ? [t.piggyback, ours(t.nothingLeft)] : []),
      ],
    },
    { heading: headings.scoring, examples: farkleExamples(rules) },
    ending(rules),
  ];
}

export function blistersChapters(rules: BlistersRules): Chapter[] {
  const { headings, blisters: t } = say(ruleBookTexts);
  const colours = rules.colours.map((colour) => say(diceTexts).colours[colour]).join(', ');
  const example = (written: string, caption: Example['caption']): Example => ({
    ...scored(rules, written),
    caption,
  });
  return [
    { heading: headings.aim, points: [t.aim(figure(rules.target))] },
    {
      heading: headings.turn,
      points: [
        t.throw(colours),
        t.even,
        t.odd,
        t.six,
        ours(t.matchesAside),
        rules.latePairs ? ours(t.latePairs) : t.noLatePairs,
        t.bust,
      ],
    },
    {
      heading: headings.scoring,
      examples: [
        example('551326', t.colourPair),
        example('134246', t.mixedPair),
        example('554342', t.twoPairs),
        example('444126', ours(t.several)),
        example('163524', t.blisters),
      ],
    },
    ending(rules),
  ];
}
