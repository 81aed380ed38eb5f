import { isGhost, type Team } from '../../../../rules/bunco/seats.ts';
import type { PlayerView, TableView } from '../../../../rules/bunco/views.ts';
import { commonTexts } from '../../../../texts/common/index.ts';
import { say } from '../../../shared/preferences.ts';

export function playerName({ id, name }: PlayerView): string {
  return isGhost(id) ? say(commonTexts).ghost(-id) : name;
}

export function teamPlayers(table: TableView, team: Team): readonly [PlayerView, PlayerView] {
  const [first, second] = table.teams[team].seats;
  return [table.seats[first], table.seats[second]];
}

export function teamName(table: TableView, team: Team): string {
  const [first, second] = teamPlayers(table, team);
  return say(commonTexts).pair(playerName(first), playerName(second));
}

/** "21–14", or nothing where the winners were only named, or were corrected against the scores. */
export function winningScores({ winner, teams }: TableView): string {
  if (winner === null) return '';
  const [theirs, others] = [teams[winner].score, teams[winner === 0 ? 1 : 0].score];
  return theirs > others ? `${theirs}–${others}` : '';
}
