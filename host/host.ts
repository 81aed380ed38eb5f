import type { Hono } from 'hono';
import type { Game } from '#rules/core/game.ts';
import { seededRandom } from '#rules/core/random.ts';
import type { Opening } from '#rules/party/commands/open.ts';
import type { Problem } from '#rules/protocol/wire.ts';
import { hostTexts } from '#texts/host/index.ts';
import { CameraService } from './camera/camera-service.ts';
import { Backups } from './club/backups.ts';
import { CalendarService } from './club/calendar-service.ts';
import { ClubBook } from './club/club-book.ts';
import { ClubChoices } from './club/club-choices.ts';
import { ClubService } from './club/club-service.ts';
import { PartyService } from './club/party-service.ts';
import { Plans } from './club/plans.ts';
import { RescueService } from './club/rescue.ts';
import { followStayers } from './club/stayers.ts';
import { UpkeepService } from './club/upkeep.ts';
import { MicrophoneService } from './microphone/microphone-service.ts';
import { startAutoPlayer } from './party/auto-player.ts';
import { drawLot } from './party/lot.ts';
import { PartySwitch } from './party/party-switch.ts';
import { Referee } from './party/referee.ts';
import type { Platform } from './plumbing/platform.ts';
import { hostProblem, StartError } from './plumbing/problems.ts';
import { ReadOnlyService } from './plumbing/read-only-service.ts';
import type { AnyService, Services } from './plumbing/service.ts';
import { routesOf } from './routes/routes.ts';
import { Broadcaster } from './screens/broadcaster.ts';
import type { Connection } from './screens/connection.ts';
import type { Identity } from './screens/screen.ts';
import { Screen } from './screens/screen.ts';
import { CoachService } from './services/coach.ts';
import { LookService } from './services/look.ts';
import { PreferencesService } from './services/preferences.ts';
import { SpeakerService } from './services/speaker.ts';
import { StoryService } from './services/story.ts';
import { Store } from './store/store.ts';

/** The services that need more than the platform gives: a network, serial ports, a window. */
type Extras = Pick<Services, 'lan' | 'phone' | 'join' | 'out-of-touch' | 'devices' | 'shell'>;

export interface HostCore {
  readonly store: Store;
  readonly referee: Referee;
  readonly preferences: PreferencesService;
}

export interface HostOptions {
  /** Makes the seats and the dice repeatable. */
  readonly seed?: number | undefined;
  /** A party to open, in place of the one that was left open. */
  readonly opening?: { readonly game: Game; readonly opening: Opening } | undefined;
  /** Why the database takes no writes, if that is known already. The host then starts, and keeps trying it. */
  readonly whyUnwritable?: string | undefined;
  extras(core: HostCore): Extras;
}

export interface Host extends HostCore {
  /** Answers the laptop's own requests. */
  readonly routes: Hono;
  /** With no identity, it is one of the laptop's own pages. */
  connect(connection: Connection, identity?: Identity): Screen;
  /** Does the checks that the start left for later. */
  tend(): Promise<void>;
  /** Resolves with what was lost, if moves were still waiting for the disk. */
  close(): Promise<Problem | undefined>;
}

/** Resolves once screens may connect. A `StartError` says why they can't. */
export async function createHost(platform: Platform, options: HostOptions): Promise<Host> {
  const store = new Store(platform.database);
  const referee = new Referee(store, options.seed === undefined ? drawLot : seededRandom(options.seed));
  let unsaved = 0;
  referee.unsaved.listen((count) => {
    unsaved = count;
    platform.unsaved.keep(count);
  });

  followStayers(new ClubChoices(store), referee);
  const parties = new PartySwitch(store, referee);
  const { problem } = options.opening ? parties.open(options.opening.game, options.opening.opening) : {};
  if (problem) throw new StartError(problem);
  if (!options.opening) parties.resume();
  if (parties.needsNewer) console.error(hostTexts[platform.language].partyNewer);
  if (options.whyUnwritable) referee.failed(options.whyUnwritable);
  else store.file.startWriting();
  const stopAutoPlayer = startAutoPlayer(referee);

  const book = new ClubBook(store, platform.gzip, referee, parties);
  const backups = new Backups(platform.backups, store, book, referee);
  const rescue = new RescueService(platform.damaged, backups);
  const upkeep = new UpkeepService(store, book, backups, platform.unsaved);
  await book.summaries.begin();
  await rescue.begin();

  const preferences = new PreferencesService(book, referee, platform);
  const plans = new Plans(book);
  const calendar = new CalendarService(book, plans, referee);
  const story = new StoryService(referee, book, preferences);
  const coach = new CoachService(store, referee);
  const named: Services = {
    story,
    coach,
    review: new ReadOnlyService(coach.reviewChanges, () => coach.review),
    ...options.extras({ store, referee, preferences }),
    club: new ClubService(book, backups, referee),
    calendar,
    'next-party': new ReadOnlyService(calendar.changes, () => calendar.next()),
    rescue,
    upkeep,
    party: new PartyService(parties, referee, book, plans),
    preferences,
    camera: new CameraService(store, referee),
    microphone: new MicrophoneService(store, referee, book),
    look: new LookService(referee),
    speaker: new SpeakerService(),
  };
  const services = new Map<string, AnyService>(Object.entries(named));
  const parts = { referee, services, broadcaster: new Broadcaster(referee, services), database: store.file };

  return {
    store,
    referee,
    preferences,
    routes: routesOf(platform, referee, book, calendar, story),
    connect: (connection, identity) => new Screen(connection, parts, identity),
    tend: () => upkeep.begin(preferences.language),
    async close() {
      for (const service of [...services.values()].reverse()) await service.close?.();
      stopAutoPlayer();
      referee.close();
      return unsaved > 0 ? hostProblem('unsaved', (t) => t.quitUnsaved(unsaved)) : undefined;
    },
  };
}
