import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dieName } from './die.tsx';
import { FlatDice } from './flat-dice.tsx';
import type { Landing } from './held-view.ts';
import { lineUp } from './line-up.ts';
import type { Throw } from './throw.ts';
import { ThrowButton } from './throw-button.tsx';
import { useSize } from './use-size.ts';
import { useThrows } from './use-throws.ts';
import { useDiceTexts } from './words.ts';
import './dice-tray.css';

interface DiceTrayProps {
  /** The newest throw, never a held one. */
  readonly roll: Throw | null;
  /** From `useHeldView`. */
  readonly landing?: Landing | undefined;
  readonly onLanded?: ((id: number) => void) | undefined;
  /** Makes the tray a button. It is not called while dice are rolling. */
  readonly onThrow?: (() => void) | undefined;
  /** Keeps the button, and so the keyboard's place, while it is someone else's throw. */
  readonly disabled?: boolean | undefined;
  readonly throwLabel?: string | undefined;
  readonly selected?: readonly number[] | undefined;
  /** Makes each die a button. */
  readonly onToggle?: ((index: number) => void) | undefined;
}

const flatRollMs = 600;

export function DiceTray(props: DiceTrayProps): JSX.Element {
  const { onThrow, onToggle, selected = [] } = props;
  const texts = useDiceTexts();
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const queue = useThrows(props.roll, props.landing, props.onLanded);
  const { roll, phase, hurried } = queue.showing.value;
  const rolling = phase === 'rolling';
  const spots = lineUp(roll?.faces.length ?? 0, size);

  useEffect(() => {
    if (!roll || !rolling) return undefined;
    const timer = setTimeout(() => queue.rest(roll.id), hurried ? flatRollMs / 3 : flatRollMs);
    return () => clearTimeout(timer);
  }, [roll?.id, rolling, hurried]);

  const names = roll?.faces.map((face, index) => dieName(texts, face, roll.colours?.[index])) ?? [];
  return (
    <div
      ref={box}
      class="dice-tray"
      data-look="flat"
      data-phase={phase}
      data-celebrate={phase === 'landed' && roll?.celebrate === true}
    >
      {onThrow && (
        <ThrowButton
          label={props.throwLabel ?? texts.throwDice}
          ready={!rolling && !props.disabled}
          byTap={!onToggle}
          onThrow={() => onThrow()}
        />
      )}
      {roll && (
        <FlatDice roll={roll} rolling={rolling} spots={spots} selected={selected} onToggle={onToggle} />
      )}
      <p class="dice-said" aria-live="polite">
        {phase === 'landed' && texts.rolled(names)}
      </p>
    </div>
  );
}
