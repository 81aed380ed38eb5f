import { useEffect, useRef, useState } from 'preact/hooks';
import type { Size } from './line-up.ts';
import type { Stage } from './solid/stage.ts';

/** A page's address can end in `?dice=flat`, or in `?dice=3d` to keep full quality on a slow device. */
const askedLook = (): string | null => new URLSearchParams(location.search).get('dice');

/** The 3D stage inside `holder`, or null while it loads and wherever it cannot run. */
export function useStage(
  holder: { readonly current: HTMLElement | null },
  size: Size,
  still: boolean,
  onRest: (id: number) => void,
): Stage | null {
  const [stage, setStage] = useState<Stage | null>(null);
  const [losses, setLosses] = useState(0);
  const newestSize = useRef(size);
  if (size.width > 0 && size.height > 0) newestSize.current = size;
  const wanted = newestSize.current.width > 0 && !still && askedLook() !== 'flat';

  useEffect(() => {
    const element = holder.current;
    if (!wanted || !element) return undefined;
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { antialias: true, powerPreference: 'low-power' });
    if (!context) return undefined;
    let made: Stage | undefined;
    let over = false;
    const end = (): void => {
      if (over) return;
      over = true;
      setStage(null);
      made?.dispose();
      // Frees all that the context holds, since a page may have only a few at a time.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    };
    let retry: ReturnType<typeof setTimeout> | undefined;
    canvas.addEventListener('webglcontextlost', () => {
      // The flat dice finish the throw. Each loss doubles the wait before a new context is tried.
      if (!over) retry = setTimeout(() => setLosses(losses + 1), 2000 * 2 ** losses);
      end();
    });
    const load = async (): Promise<void> => {
      const solid = await import('./solid/stage.ts');
      if (over) return;
      const pinned = askedLook() === '3d';
      made = new solid.Stage({
        holder: element,
        context,
        size: newestSize.current,
        pinned,
        onRest,
        onGiveUp: end,
      });
      await made.warmUp();
      if (over) return;
      setStage(made);
    };
    load().catch(end);
    return () => {
      clearTimeout(retry);
      end();
    };
  }, [wanted, losses]);

  return stage;
}
