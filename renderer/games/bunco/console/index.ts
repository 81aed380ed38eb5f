import type { BuncoSetup } from '../../../../rules/bunco/schemas.ts';
import type { RoomView } from '../../../../rules/bunco/views.ts';
import type { GameConsole } from '../../../shared/game-screens.ts';
import { Play as BuncoPlay } from './play.tsx';
import { SetupForm as BuncoSetupForm } from './setup/setup-form.tsx';

const screens: GameConsole<BuncoSetup, RoomView> = { SetupForm: BuncoSetupForm, Play: BuncoPlay };

// The frame knows no game's types, and hands these only a Bunco party.
export const { SetupForm, Play } = screens as GameConsole;
