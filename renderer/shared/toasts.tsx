import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../rules/wire.ts';
import { say } from './preferences.ts';
import './toasts.css';

interface Toast {
  readonly text: string;
  readonly isProblem: boolean;
}

const shownMs = 6000;
const mostShown = 3;
const toasts = signal<readonly Toast[]>([]);

function show(toast: Toast): void {
  toasts.value = [...toasts.value.filter(({ text }) => text !== toast.text), toast].slice(-mostShown);
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== toast);
  }, shownMs);
}

export function showNews(text: string): void {
  show({ text, isProblem: false });
}

export function showProblem({ words }: Problem, prefix = ''): void {
  show({ text: prefix + say(words), isProblem: true });
}

export function Toasts(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const shown = toasts.value;
  useLayoutEffect(() => {
    // Only the latest popover is drawn above an open dialog. Older browsers have none, and need none.
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [shown]);
  return (
    <div ref={list} class="toasts" role="status" popover="manual">
      {shown.map(({ text, isProblem }) => (
        <p key={text} class={isProblem ? 'toast toast-problem' : 'toast'}>
          {text}
        </p>
      ))}
    </div>
  );
}
