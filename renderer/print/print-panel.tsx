import type { JSX } from 'preact';
import { useLazy } from '../shared/lazy.ts';

async function load(): Promise<typeof import('./print-desk.tsx')> {
  // Neither a printer nor a canvas waits for the part of a font that one name's accents need.
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const [desk] = await Promise.all([import('./print-desk.tsx'), fonts]);
  return desk;
}

export function PrintPanel(): JSX.Element | null {
  const desk = useLazy(load);
  return desk ? <desk.PrintDesk /> : null;
}
