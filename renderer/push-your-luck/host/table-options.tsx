import type { JSX } from 'preact';
import { Switch } from '../switch.tsx';
import type { Table } from '../use-table.ts';
import { WayChoice } from '../way-choice.tsx';
import { words } from '../words.ts';

/** What can be changed in the middle of a game. */
export function TableOptions({ table: { view, send } }: { readonly table: Table }): JSX.Element {
  return (
    <div class="stack">
      <WayChoice way={view.way} onChange={(way) => send({ type: 'set-way', way })} />
      <Switch
        label={words().setup.coach}
        on={view.coach}
        onChange={(on) => send({ type: 'set-coach', on })}
      />
    </div>
  );
}
