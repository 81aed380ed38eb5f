import type { ClubPast, Story, StoryLine } from '#rules/core/story.ts';
import { tell } from '#rules/core/story.ts';
import { pointsOf } from './scoring/hand.ts';
import { handicapOf, standingsOf } from './standings.ts';
import type { LuckState } from './state.ts';
import { playsOf } from './state.ts';

/** What was at stake in each turn that was lost. */
function stakesLost(state: LuckState): Map<number, number> {
  const lost = new Map<number, number>();
  for (const { ended, turns } of playsOf(state)) {
    if (ended?.lastThrow && ended.turn === turns.at(-1) && ended.turn.points <= 0 && !ended.turn.over)
      lost.set(turns.length, pointsOf(ended.lastThrow.hand));
  }
  return lost;
}

/** A turn is news from about twice what a good one brings. */
const bigTurn = { farkle: 1000, blisters: 100 };

export function storyOf(state: LuckState, past: ClubPast): Story {
  const { rules, play } = state;
  const lost = stakesLost(state);
  const totals = new Map(play.order.map((id) => [id, handicapOf(play, id).headStart]));
  const champions = play.order.filter((id) => past.guests[id]?.isChampion);
  const moments: StoryLine[][] = [
    champions.length > 0 ? [{ kind: 'champion', guests: champions, figures: [], worth: 90 }] : [],
  ];
  let best = 0;
  for (const [index, { player, points }] of play.turns.entries()) {
    const before = totals.get(player) ?? 0;
    const rival = Math.max(...[...totals].map(([id, total]) => (id === player ? 0 : total)));
    const stake = lost.get(index + 1) ?? 0;
    const lines: StoryLine[] = [];
    totals.set(player, before + points);
    if (points > best && points >= bigTurn[rules.game])
      lines.push({
        kind: 'biggest-turn',
        guests: [player],
        figures: [points],
        worth: Math.min(89, 60 + (8 * points) / bigTurn[rules.game]),
        news: `turn ${points}`,
      });
    if (stake >= bigTurn[rules.game])
      lines.push({
        kind: 'big-bust',
        guests: [],
        figures: [stake],
        worth: 55 + (5 * stake) / bigTurn[rules.game],
        news: `bust ${stake}`,
      });
    if (before < rival && before + points > rival && rival >= rules.target / 5)
      lines.push({
        kind: 'points-leader',
        guests: [player],
        figures: [before + points],
        worth: 40 + (30 * rival) / rules.target,
        news: `lead ${before + points}`,
      });
    best = Math.max(best, points);
    moments.push(lines);
  }
  const [first, second] = standingsOf(play).filter(({ left }) => !left);
  const gap = first && second ? first.score - second.score : 0;
  const isOver = play.flow.roller === null;
  if (isOver && first && first.score >= rules.target && gap > 0 && gap <= rules.target / 20)
    moments.at(-1)?.push({ kind: 'photo-finish', guests: [first.id], figures: [gap], worth: 96 });
  const told = tell(moments);
  return { told, now: isOver ? undefined : told.find(({ after }) => after === play.turns.length) };
}
