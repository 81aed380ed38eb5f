import { kindOfRoll, pointsFor, scoringDice } from '../../../rules/bunco/roll.ts';
import { type BuncoRules, nameRound, roundsPerSet, winningScore } from '../../../rules/bunco/rule-sets.ts';
import type { Face } from '../../../rules/dice.ts';
import { ruleBookTexts } from '../../../texts/rule-book/index.ts';
import { type Chapter, type Example, ours } from '../../rule-book/chapter.ts';
import { say } from '../../shared/preferences.ts';

const target = 3;
const rolls: readonly (readonly Face[])[] = [
  [2, 4, 6],
  [3, 5, 2],
  [3, 3, 6],
  [5, 5, 5],
  [3, 3, 3],
];

export function buncoChapters(rules: BuncoRules): Chapter[] {
  const { headings, bunco: t } = say(ruleBookTexts);
  const example = (faces: readonly Face[]): Example => {
    const kind = kindOfRoll(faces, target, rules.wipeOut);
    const scoring = scoringDice(faces, target, kind);
    return {
      dice: faces.map((face, place) => ({ face, lit: scoring.includes(place) })),
      caption: t.rolls[kind],
      points: pointsFor[kind],
    };
  };
  return [
    {
      heading: headings.aim,
      points: [
        t.aim(rules.sets * roundsPerSet(rules)),
        t.tables,
        t.targets(nameRound(rules, 1).target, rules.sets),
        ours(t.level),
      ],
    },
    {
      heading: t.scoring(target),
      examples: [...rolls.map(example), ...(rules.wipeOut ? [example([1, 1, 1])] : [])],
    },
    {
      heading: headings.turn,
      points: [
        t.turn,
        rules.babyEndsTurn && t.babyEndsTurn,
        ...(rules.mustCall ? [t.mustCall, ours(t.bellCalls), ours(t.missedCall)] : [t.noCall]),
        t.ghosts,
      ],
    },
    {
      heading: t.round,
      points: [
        (rules.autoRing ? t.autoRing : t.ring)(winningScore),
        rules.afterBell === 'stop' ? t.stop : t.finishTurn,
        ours(t.earlyBell(winningScore)),
        ours(t.rollOff),
      ],
    },
    {
      heading: t.moving,
      points: [
        t.rotations[rules.rotation],
        rules.groups && t.groups,
        rules.keepPartners ? t.keepPartners : ours(t.newPartners),
      ],
    },
  ];
}
