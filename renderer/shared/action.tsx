import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import { Shortcut } from './shortcut.tsx';

interface ActionProps {
  readonly look?: 'primary' | 'quiet';
  readonly icon?: IconName;
  readonly shortcut?: string | undefined;
  readonly disabled?: boolean;
  readonly onPress: () => unknown;
  readonly children: ComponentChildren;
}

/** A button that a double click presses once, whatever has taken its place by the second click. */
export function Action({ look, icon, shortcut, disabled, onPress, children }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={look ? `button ${look}` : 'button'}
      disabled={disabled}
      onClick={({ detail }) => detail !== 2 && onPress()}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
      <Shortcut name={shortcut} />
    </button>
  );
}
