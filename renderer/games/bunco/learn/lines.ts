import { say } from '#renderer/shared/preferences.ts';
import type { Beat, Told } from '#rules/games/bunco/learning.ts';
import { learner, roundsToLearn } from '#rules/games/bunco/learning.ts';
import type { BuncoRules } from '#rules/games/bunco/rule-sets.ts';
import type { PlayerView } from '#rules/games/bunco/views.ts';
import { learnTexts } from '#texts/learn/index.ts';

/** The line that explains one thing in the lesson. */
export function lineFor(told: Told, { round: { target }, table }: Beat, { roundTo }: BuncoRules): string {
  const t = say(learnTexts);
  const nameOf = ({ id, name }: PlayerView): string | null => (id === learner ? null : name);
  switch (told.kind) {
    case 'seated':
      return t.seated(table.number, told.partner.name);
    case 'moved':
      return `${t.moved(told.hasWon, told.stays, table.number)} ${t.partner(told.partner.name, told.isNew)}`;
    case 'started':
      return t.started(told.who.name, target);
    case 'rolled': {
      const { who, roll, points, next } = told;
      const then = next && (next.id === who.id ? t.rollsAgain : t.passes(nameOf(next)));
      return [t.rolls(nameOf(who)), t.rolled[roll](target, points), then].filter(Boolean).join(' ');
    }
    case 'called':
      return t.called(nameOf(told.who), told.points);
    case 'must-ring':
      return t.mustRing(roundTo);
    case 'rang':
      return told.who ? t.rang(nameOf(told.who), roundTo) : t.rangItself;
    case 'result':
      return t.result(told.hasWon, told.ours, told.theirs);
    case 'over':
      return t.over(told.wins, roundsToLearn);
    default:
      return t[told.kind];
  }
}
