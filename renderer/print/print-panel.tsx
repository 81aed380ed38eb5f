import type { JSX } from 'preact';
import { useLazy } from '../shared/lazy.ts';
import type { PrintProps } from './print-chooser.tsx';

async function load(): Promise<typeof import('./print-chooser.tsx')> {
  // Neither a printer nor a canvas waits for the part of a font that one name's accents need.
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const [chooser] = await Promise.all([import('./print-chooser.tsx'), fonts]);
  return chooser;
}

export function PrintPanel(props: PrintProps): JSX.Element | null {
  const chooser = useLazy(load);
  return chooser ? <chooser.PrintChooser {...props} /> : null;
}
