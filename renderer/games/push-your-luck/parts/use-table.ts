import { useRef } from 'preact/hooks';
import { type Landing, useHeldView } from '#renderer/dice/held-view.ts';
import { figure } from '#renderer/shared/money.ts';
import { send, unanswered } from '#renderer/shared/outbox.ts';
import type { LuckCommand } from '#rules/games/push-your-luck/commands.ts';
import { type LuckView, playerIn, type ThrowView } from '#rules/games/push-your-luck/view.ts';
import type { PartyCommand } from '#rules/party/commands/schemas.ts';
import type { PartyView } from '#rules/protocol/wire.ts';
import { words } from './words.ts';

/** The game as one screen shows it, and that screen's part in it. */
export interface Table {
  readonly partyId: string;
  /** Held back while dice are rolling. */
  readonly view: LuckView;
  readonly newestThrow: ThrowView | null;
  readonly landing: Landing;
  readonly rolling: boolean;
  /** The throw that the roller is choosing from. */
  readonly open: ThrowView | null;
  /** Slots, with this screen's unanswered taps already counted. */
  readonly picked: readonly number[];
  /** Whether this screen plays for the roller. */
  readonly mine: boolean;
  /** Whether it can move at this moment. */
  readonly ready: boolean;
  send(command: LuckCommand | PartyCommand): void;
}

/** What a move is called if it has to be told that it didn't count. */
function nameOf(command: LuckCommand | PartyCommand, view: LuckView): string | undefined {
  const t = words().moves;
  switch (command.type) {
    case 'total':
      return t.typedTotal(figure(command.points));
    case 'enter':
      return `${t.unsent.throw}: ${command.slots.filter(Boolean).join('-')}`;
    case 'throw':
    case 'bank':
      return t.unsent[command.type];
    case 'undo':
      return view.undo ? t.undo[view.undo.kind](playerIn(view, view.undo.player)?.name ?? '') : undefined;
    default:
      return undefined;
  }
}

/** `playsFor` is one guest, everyone at the table, or nobody. */
export function useTable(party: PartyView<LuckView>, playsFor: number | 'all' | 'none'): Table {
  const newest = party.view;
  // Real dice have landed already, so they are put down at once.
  const lastReal = useRef(0);
  if (newest.throw?.by === 'real') lastReal.current = newest.throw.id;
  const [view, landing] = useHeldView(newest, newest.throw?.id, lastReal.current);

  const open = view.ended ? null : view.throw;
  let picked = open?.picked ?? [];
  let moving = false;
  for (const message of unanswered.value) {
    const command = message.command as LuckCommand;
    if (message.partyId !== party.partyId || !('step' in command) || command.step !== view.step) continue;
    if (command.type !== 'pick') moving = true;
    else
      picked = [...picked.filter((slot) => slot !== command.slot), ...(command.picked ? [command.slot] : [])];
  }

  const roller = view.players.find(({ id }) => id === view.flow.roller);
  const mine = !party.demo && roller?.computer === null && (playsFor === 'all' || playsFor === roller.id);
  return {
    partyId: party.partyId,
    view,
    newestThrow: newest.throw,
    landing,
    rolling: view.step !== newest.step,
    open,
    picked,
    mine,
    ready: mine && !moving && view.step === newest.step,
    send: (command) => void send(party.partyId, command, nameOf(command, view)),
  };
}
