import { z } from 'zod';
import { pastOf } from '#rules/club/past.ts';
import type { Translated } from '#rules/core/language.ts';
import type { ClubPast, Story, ToldLine } from '#rules/core/story.ts';
import { bestOf, noPast } from '#rules/core/story.ts';
import { activityOf, awardsIn, isFinished } from '#rules/party/facts.ts';
import type { Roster } from '#rules/party/roster/roster.ts';
import { shownNames } from '#rules/party/roster/roster.ts';
import type { StoryView } from '#rules/protocol/services.ts';
import type { Answer } from '#rules/protocol/wire.ts';
import { lineIn } from '#texts/story/index.ts';
import type { ClubBook } from '../club/club-book.ts';
import type { OpenParty } from '../party/open-party.ts';
import { inPlay } from '../party/open-party.ts';
import type { Referee } from '../party/referee.ts';
import type { Service } from '../plumbing/service.ts';
import { Changes } from '../plumbing/service.ts';
import type { PreferencesService } from './preferences.ts';

const silence: StoryView = { now: null, best: [] };

/** The commentator. It speaks a moment after the party has changed, so that it never holds up the bell. */
export class StoryService implements Service<'story'> {
  readonly requestSchema = z.never();
  readonly changes = new Changes();
  private past: { readonly roster: Roster; readonly past: ClubPast } | undefined;
  private latest: { readonly state: unknown; readonly past: ClubPast; readonly story: Story } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly referee: Referee,
    private readonly book: ClubBook,
    private readonly preferences: PreferencesService,
  ) {
    const tellSoon = (): void => {
      this.timer ??= setTimeout(() => {
        this.timer = undefined;
        this.changes.tell();
      }, 40);
    };
    for (const { changes } of [book, book.summaries])
      changes.listen(() => {
        this.past = undefined;
        tellSoon();
      });
    preferences.changes.listen(tellSoon);
    // No line changes with a tap in the middle of a round.
    referee.changes.listen(
      (touched) =>
        (touched === 'all' || (referee.party && activityOf(referee.party) !== 'playing')) && tellSoon(),
    );
  }

  view(): StoryView {
    const party = inPlay(this.referee.party);
    if (!party || !this.preferences.view().commentary) return silence;
    const { now, told } = this.storyOf(party);
    const worded = (line: ToldLine): Translated<string> => ({
      en: lineIn('en', line, shownNames(party.roster)),
      'pt-BR': lineIn('pt-BR', line, shownNames(party.roster)),
    });
    return {
      now: now ? { after: now.after, words: worded(now) } : null,
      best: isFinished(party) ? bestOf(told).map(worded) : [],
    };
  }

  /** What the TV is showing of it, in the host's language. */
  onTv(): string[] {
    const { party } = this.referee;
    if (!party || party.onScreen.raffle !== null || party.onScreen.season) return [];
    const isClosing = isFinished(party);
    if (isClosing && (party.onScreen.ceremony ?? 0) <= awardsIn(party).length) return [];
    const { now, best } = this.view();
    const shown = isClosing ? best : now && !this.preferences.view().largeAndPlain ? [now.words] : [];
    return shown.map((words) => words[this.preferences.language]);
  }

  handle(): Answer {
    return {};
  }

  close(): void {
    clearTimeout(this.timer);
  }

  /** A hall's takes a tenth of a second, and the scoreboard may be asked for it again and again. */
  private storyOf(party: OpenParty): Story {
    const [{ game, state }, past] = [party, this.pastOf(party)];
    if (!this.latest || this.latest.state !== state || this.latest.past !== past)
      this.latest = { state, past, story: game.views.story(state, past) };
    return this.latest.story;
  }

  private pastOf({ id, roster }: OpenParty): ClubPast {
    if (this.past?.roster === roster) return this.past.past;
    const parties = this.book.kept();
    const own = parties.find((party) => party.id === id);
    this.past = { roster, past: own ? pastOf(own, roster.people, parties, this.book.choices.all) : noPast };
    return this.past.past;
  }
}
