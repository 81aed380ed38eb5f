import type { CalendarView, NextParty } from '../club/calendar.ts';
import type { CalendarRequest, ClubRequest, RescueRequest } from '../club/schemas.ts';
import type { UpkeepRequest, UpkeepView } from '../club/upkeep.ts';
import type { ClubView, RescueView, Season } from '../club/views.ts';
import type { Fairness, GameName } from '../core/game.ts';
import type { Guest } from '../core/guests.ts';
import type { TypesOf } from '../games/games.ts';
import type { ListChanges } from '../party/commands/list-changes.ts';
import type { WithPrizes } from '../party/commands/open.ts';
import type { PartyCommand } from '../party/commands/schemas.ts';
import type { DecorView } from '../party/looks/decor.ts';
import type { Look } from '../party/looks/look.ts';
import type { DoorViews } from '../party/views/door.ts';
import type { PartyRoom } from '../party/views/room.ts';
import type { CameraRequest } from './camera/requests.ts';
import type { CamerasView, TrayView } from './camera/view.ts';
import type { CoachView, ReviewView } from './coach.ts';
import type { DevicesRequest } from './devices/schemas.ts';
import type { DevicesView } from './devices/view.ts';
import type { JoinView, LanRequest, LanView, PhoneRequest } from './lan.ts';
import type { MicrophoneRequest } from './microphone/schemas.ts';
import type { MicrophoneView } from './microphone/view.ts';
import type {
  LookRequest,
  PartyRequest,
  PartyStatus,
  Preferences,
  PreferencesView,
  SpeakerRequest,
  SpeakerView,
  StoryView,
} from './services.ts';
import type { ShellRequest, ShellView } from './shell.ts';
import type { PartyView } from './wire.ts';

// All that a page can watch or ask. The host and the pages are both compiled against it.

export type SetupOf<Name extends GameName = GameName> = {
  [Each in Name]: WithPrizes<TypesOf<Each>['setup']>;
}[Name];
export type CommandIn<Name extends GameName> = TypesOf<Name>['command'] | PartyCommand;
export type AnyCommand = { [Name in GameName]: CommandIn<Name> }[GameName];

/** Each service's view, its requests, and by their type the results of those that have one. */
export interface ServiceTypes {
  party: { view: PartyStatus; request: PartyRequest; results: { time: number; 'try-list': ListChanges } };
  preferences: { view: PreferencesView; request: Partial<Preferences> };
  speaker: { view: SpeakerView; request: SpeakerRequest };
  shell: { view: ShellView | null; request: ShellRequest; results: { 'save-pdf': string | null } };
  look: { view: Look; request: LookRequest };
  club: { view: ClubView; request: ClubRequest; results: { season: Season } };
  calendar: { view: CalendarView; request: CalendarRequest };
  'next-party': { view: NextParty | null; request: never };
  story: { view: StoryView; request: never };
  coach: { view: CoachView | null; request: never };
  review: { view: ReviewView | null; request: never };
  rescue: { view: RescueView; request: RescueRequest };
  upkeep: { view: UpkeepView; request: UpkeepRequest };
  devices: { view: DevicesView; request: DevicesRequest };
  camera: { view: CamerasView; request: CameraRequest; tableView: TrayView | null };
  microphone: { view: MicrophoneView; request: MicrophoneRequest };
  /** Null in a browser's own host, which can let no phone in. */
  lan: { view: LanView | null; request: LanRequest };
  phone: { view: null; request: PhoneRequest };
  join: { view: JoinView; request: never };

  'out-of-touch': { view: readonly number[]; request: never };
}

export type ServiceName = keyof ServiceTypes;
export type RequestTo<Name extends ServiceName> = ServiceTypes[Name]['request'];

type ResultsOf<Name extends ServiceName> = ServiceTypes[Name] extends { results: infer Results }
  ? Results
  : never;

export type ResultOf<Name extends ServiceName, Request = RequestTo<Name>> = Request extends {
  readonly type: infer Type extends keyof ResultsOf<Name>;
}
  ? ResultsOf<Name>[Type]
  : never;

export type TableViewOf<Name extends ServiceName> = ServiceTypes[Name] extends { tableView: infer View }
  ? View
  : never;

/** The open party's views, where its game is `Name`. */
export interface GameViews<Name extends GameName> extends DoorViews {
  room: TypesOf<Name>['room'] & PartyRoom;
  history: TypesOf<Name>['history'];
  fairness: Fairness;
  roster: readonly Guest[];
  decor: DecorView;
  [table: `table/${number}`]: TypesOf<Name>['table'] | null;
  [guest: `guest/${number}`]: TypesOf<Name>['guest'] | null;
}

export type PartyTopic = keyof GameViews<GameName>;

/** One of the open party's views; its `game` tells which kind. */
export type OpenParty<Topic extends PartyTopic = 'room'> = {
  [Name in GameName]: PartyView<GameViews<Name>[Topic], Name>;
}[GameName];

export type Topic = ServiceName | `camera/${number}` | PartyTopic;

export type ViewOf<Watched extends Topic> = Watched extends PartyTopic
  ? OpenParty<Watched> | null
  : Watched extends ServiceName
    ? ServiceTypes[Watched]['view']
    : TableViewOf<'camera'>;
