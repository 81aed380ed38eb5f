import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface DieButtonProps {
  readonly name: string;
  readonly selected: boolean;
  readonly onToggle: () => void;
  readonly children: ComponentChildren;
}

export function DieButton({ name, selected, onToggle, children }: DieButtonProps): JSX.Element {
  const pressed = useRef(false);
  // Browsers send no click for two fingers that overlap in time, so the press itself counts.
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    pressed.current = true;
    onToggle();
  };
  const click = (event: MouseEvent): void => {
    if (event.detail === 0 || !pressed.current) onToggle();
    pressed.current = false;
  };
  return (
    <button
      type="button"
      class="dice-choice"
      aria-label={name}
      aria-pressed={selected}
      onPointerDown={press}
      onClick={click}
    >
      {children}
    </button>
  );
}
