import type { CalendarView, NextParty } from '#rules/club/calendar.ts';
import { isComing, isHostsOwn } from '#rules/club/calendar.ts';
import { customsOf } from '#rules/club/choices.ts';
import { isRhythmPlan, plannedYear } from '#rules/club/rhythms.ts';
import type { CalendarRequest } from '#rules/club/schemas.ts';
import { calendarRequestSchema } from '#rules/club/schemas.ts';
import { dayOf } from '#rules/core/days.ts';
import type { TimedMap } from '#rules/core/timed-map.ts';
import { valuesIn } from '#rules/core/timed-map.ts';
import { games } from '#rules/games/games.ts';
import { tonight } from '#rules/party/plan/plan.ts';
import { planAgain, withChanges } from '#rules/party/plan/saved-plan.ts';
import type { Answer } from '#rules/protocol/wire.ts';
import type { Referee } from '../party/referee.ts';
import type { Service } from '../plumbing/service.ts';
import { Changes } from '../plumbing/service.ts';
import type { ClubBook } from './club-book.ts';
import { type Plans, usualLookOf } from './plans.ts';

export class CalendarService implements Service<'calendar'> {
  readonly requestSchema = calendarRequestSchema;
  readonly changes = new Changes();

  constructor(
    private readonly book: ClubBook,
    private readonly plans: Plans,
    private readonly referee: Referee,
  ) {
    for (const { changes } of [book, book.summaries]) changes.listen(() => this.changes.tell());
    // All that the calendar takes from the open party.
    const factsOf = ({ party }: Referee): unknown[] => [party?.id, party?.waiting, party?.decor.look];
    let known = factsOf(referee);
    referee.changes.listen(() => {
      const facts = factsOf(referee);
      if (facts.some((fact, place) => fact !== known[place])) this.changes.tell();
      known = facts;
    });
  }

  view(): CalendarView {
    const { choices } = this.book;
    const parties = this.book.kept();
    const plans = this.plans.unplayed(parties);
    const takenDays = [
      ...parties.filter(({ oneOff }) => !oneOff).map(({ heldAt }) => dayOf(heldAt)),
      ...plans.flatMap(({ id, date, dropped, oneOff }) =>
        dropped || oneOff || isRhythmPlan(id) ? [] : date,
      ),
    ];
    const inRhythm = plans
      .filter(({ id, date }) => isRhythmPlan(id) && date >= dayOf(Date.now()))
      .map(({ id, date, dropped }) => {
        const saved = this.plans.saved(id);
        return {
          id,
          day: Object(saved.asPlanned?.value).date ?? date,
          dropped,
          isHostsOwn: isHostsOwn(saved),
        };
      });
    return {
      plans,
      inRhythm,
      tonight: this.plans.tonight,
      usual: Object.fromEntries(
        games.map((game) => [game.name, choices.usualSetup(game)]),
      ) as CalendarView['usual'],
      usualLook: usualLookOf(parties),
      takenDays: [...new Set(takenDays)],
      customs: customsOf(choices.all),
    };
  }

  /** What the club's open party ends on. A one-off's guests are not told where the club meets. */
  next(): NextParty | null {
    const parties = this.book.kept();
    const open = parties.find(({ id }) => id === this.referee.party?.id);
    if (!open || open.oneOff) return null;
    const next = this.plans
      .unplayed(parties)
      .find((plan) => isComing(plan, dayOf(Date.now())) && plan.date > dayOf(open.heldAt) && !plan.oneOff);
    return next ? { date: next.date, time: next.time, hostess: next.hostess, place: next.place } : null;
  }

  handle(request: CalendarRequest): Answer {
    const { plans } = this;
    const changed = (id: string, changes: object): TimedMap =>
      withChanges(plans.saved(id), changes, Date.now());
    switch (request.type) {
      case 'change': {
        const { plan, fields, choices } = request;
        return plans.save({
          [plan]: changed(plan, { ...fields, ...choices, regularsAreChosen: fields.regulars && true }),
        });
      }
      case 'play-again': {
        const again = this.referee.party && planAgain(this.referee.party);
        // Whatever the host has already prepared for tonight stands.
        return again && !plans.saved(tonight).made ? plans.save({ [tonight]: changed(tonight, again) }) : {};
      }
      case 'plan-ahead': {
        const { made, ...prepared } = valuesIn(plans.saved(tonight));
        return made && request.plan !== tonight
          ? plans.save({ [tonight]: {}, [request.plan]: changed(request.plan, prepared) })
          : {};
      }
      case 'plan-year': {
        const { time, hostesses, replaces = false } = request;
        const { days, others } = plannedYear(request, replaces, this.view(), dayOf(Date.now()));
        const removed = (replaces ? others : []).map((id) => [id, changed(id, { dropped: true })]);
        const year = days.flatMap(({ id, date, kept }, turn) => {
          const asPlanned = { date, time, hostess: hostesses[turn % hostesses.length] ?? '', place: '' };
          return kept ? [] : [[id, changed(id, { ...asPlanned, asPlanned, dropped: false })]];
        });
        return plans.save(Object.fromEntries([...removed, ...year]));
      }
    }
  }
}
