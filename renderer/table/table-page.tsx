import type { JSX } from 'preact';
import type { GuestId } from '#rules/core/guests.ts';
import type { GuestPass } from '#rules/protocol/pass.ts';
import type { PartyView } from '#rules/protocol/wire.ts';
import { commonTexts } from '#texts/common/index.ts';
import { tableScreenTexts } from '#texts/table-screen/index.ts';
import { Notice } from '../phones/notice.tsx';
import { PhoneFrame } from '../phones/phone-frame.tsx';
import { pass } from '../shared/connection.ts';
import type { UnseatedProps } from '../shared/game-screens.ts';
import { useLazy } from '../shared/lazy.ts';
import { say } from '../shared/preferences.ts';
import { useTopic } from '../shared/topics.ts';
import { CameraTray } from './camera-tray.tsx';
import { gameTables } from './games.ts';
import { NamePicker } from './name-picker.tsx';
import { TableBar } from './table-bar.tsx';

interface AtTableProps {
  readonly table: number;
  readonly guest: GuestId | null;
  readonly readOnly: boolean;
}

function GameScreen(
  props: Omit<AtTableProps, 'table'> & { readonly party: PartyView<unknown> },
): JSX.Element | null {
  const screens = useLazy(gameTables[props.party.game]);
  return screens ? <screens.TableScreen {...props} /> : null;
}

function AtTable({ table, ...who }: AtTableProps): JSX.Element | null {
  const t = say(tableScreenTexts);
  const party = useTopic(`table/${table}`);
  if (party === undefined) return null;
  if (party === null) return <Notice title={t.noParty} text={t.comesByItself} />;
  if (party.view === null) return <Notice title={t.noSuchTable(table)} text={t.comesByItself} />;
  return (
    <>
      <GameScreen key={`${party.partyId}/${table}`} party={party} {...who} />
      <CameraTray table={table} readOnly={who.readOnly} />
    </>
  );
}

const loadOwnName = (): Promise<typeof import('./own-name.tsx')> => import('./own-name.tsx');

function Asking({ given }: NonNullable<GuestPass['asking']>): JSX.Element | null {
  const part = useLazy(loadOwnName);
  return part ? <part.OwnName given={given} /> : null;
}

function Joining({ asking }: Pick<GuestPass, 'asking'>): JSX.Element | null {
  const t = say(tableScreenTexts);
  const roster = useTopic('roster');
  if (roster === undefined) return null;
  if (!roster && !asking) return <Notice title={t.noParty} text={t.comesByItself} />;
  const isAnswered = asking?.given !== undefined && asking.given.is !== 'declined';
  return (
    <>
      {roster && !isAnswered && <NamePicker guests={roster.view} mayAsk={asking !== undefined} />}
      {asking && <Asking given={asking.given} />}
    </>
  );
}

function Unseated(props: UnseatedProps<unknown>): JSX.Element | null {
  const screens = useLazy(gameTables[props.party.game]);
  if (!screens) return null;
  return screens.Unseated ? <screens.Unseated {...props} /> : props.children;
}

function NoSeat({ guest, readOnly }: { readonly guest: GuestId; readonly readOnly: boolean }): JSX.Element {
  const t = say(tableScreenTexts);
  const party = useTopic(`guest/${guest}`);
  const notice = <Notice title={t.noSeat} text={t.seatComes} />;
  return party?.view ? (
    <Unseated party={party} readOnly={readOnly}>
      {notice}
    </Unseated>
  ) : (
    notice
  );
}

function GuestPage({ guest, name, table, readOnly, asking }: GuestPass): JSX.Element {
  return (
    <PhoneFrame table={table} bar={<TableBar title={name ?? 'Head Table'} isNamed={guest !== null} />}>
      {guest === null && <Joining asking={asking} />}
      {guest !== null && table === null && <NoSeat guest={guest} readOnly={readOnly} />}
      {table !== null && <AtTable table={table} guest={guest} readOnly={readOnly} />}
    </PhoneFrame>
  );
}

/** A screen that stays with one table, or a guest's phone, which follows them from table to table. */
export function TablePage(): JSX.Element {
  const own = pass.value;
  if (own?.kind === 'guest') return <GuestPage {...own} />;
  if (own?.kind !== 'table') return <PhoneFrame table={null} />;
  return (
    <PhoneFrame
      table={own.table}
      bar={<TableBar title={say(commonTexts).table(own.table)} isNamed={false} />}
    >
      <AtTable table={own.table} guest={null} readOnly={false} />
    </PhoneFrame>
  );
}
