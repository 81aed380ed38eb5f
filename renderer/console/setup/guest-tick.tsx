import type { JSX } from 'preact';
import type { ListedGuest } from '../../../rules/game.ts';
import { commonTexts } from '../../../texts/common/index.ts';
import { Icon } from '../../shared/icon.tsx';
import { say } from '../../shared/preferences.ts';

interface GuestTickProps extends ListedGuest {
  readonly here: boolean;
  readonly onToggle: () => void;
}

export function GuestTick({ name, table, here, onToggle }: GuestTickProps): JSX.Element {
  return (
    <li>
      <button type="button" class="button" aria-pressed={here} onClick={onToggle}>
        <Icon name={here ? 'check' : 'plus'} />
        {name}
        {table !== undefined && <small>{say(commonTexts).table(table)}</small>}
      </button>
    </li>
  );
}
