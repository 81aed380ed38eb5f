import { notesOn } from '#guest-list/notes.ts';
import { hostProblem, StartError } from '#host/plumbing/problems.ts';
import type { Language } from '#rules/core/language.ts';
import { nameKey } from '#rules/core/names.ts';
import type { Opening } from '#rules/party/commands/open.ts';
import { usualSetupOf } from '#rules/party/commands/open.ts';
import { usualLook } from '#rules/party/looks/look.ts';
import { blankPlan, tonight } from '#rules/party/plan/plan.ts';
import { openingOf } from '#rules/party/plan/saved-plan.ts';
import { withTicketsSold } from '#rules/party/prizes/prize-plan.ts';
import { withTopPrizeFor } from '#rules/party/prizes/top-prize.ts';
import { type GuestFile, openGuestFile } from '../files/guest-file.ts';
import type { Options } from './options.ts';

/** The party that `--guests` asks for, with what the terminal should be told of its list. It takes no rules or prizes from the club's last. */
export async function partyOfFile(
  path: string,
  options: Options,
  language: Language,
  opened?: GuestFile,
): Promise<{ readonly opening: Opening; readonly notes: readonly string[] }> {
  const list = await (opened ?? (await openGuestFile(path)))(language);
  if ('refusal' in list) throw new StartError({ reason: list.refusal.reason, words: list.refusal.message });
  const { game, scoring, look = usualLook.name } = options;
  const column = list.columns[list.chosen];
  const rules = { ...game.setups.ruleSets[options.ruleSetName], ...options.ruleChanges };
  const plan = { ...blankPlan(tonight), seats: column?.guests ?? [], sums: column?.money?.sums ?? [] };
  const stranger = options.stayers.find((name) =>
    plan.seats.every((seat) => nameKey(seat.name) !== nameKey(name)),
  );
  if (stranger !== undefined) throw new StartError(hostProblem('usage', (t) => t.notOnList(stranger)));
  const usual = usualSetupOf(game);
  const setup = {
    ...usual,
    rules,
    scoring,
    throwToStart: false,
    prizePlan: withTicketsSold(
      withTopPrizeFor(usual.prizePlan, Object(rules).rankBy ?? 'wins', 'wins'),
      plan.seats,
    ),
  };
  const opening = openingOf(plan, game, { setup, look: { ...usualLook, name: look } }, false);
  const stayers = options.stayers.map(nameKey);
  return {
    opening: {
      ...opening,
      guests: opening.guests.map((guest) =>
        stayers.includes(nameKey(guest.name)) ? { ...guest, stays: true } : guest,
      ),
    },
    notes: column ? notesOn(list, column, language) : [],
  };
}
