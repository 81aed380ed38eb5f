import { useEffect, useState } from 'preact/hooks';
import { connections } from './connection.ts';

const loaded = new Map<() => Promise<unknown>, unknown>();

/** A part of the app that is fetched when first shown. `load` must be the same function each time. */
export function useLazy<Part>(load: () => Promise<Part>): Part | undefined {
  const [, redraw] = useState({});
  const [failedOn, setFailedOn] = useState<number>();
  const connection = connections.value;
  useEffect(() => {
    if (loaded.has(load)) return;
    load().then(
      (part) => {
        loaded.set(load, part);
        redraw({});
      },
      () => setFailedOn(connections.peek()),
    );
  }, [load]);
  useEffect(() => {
    // A browser remembers a failed import, so only a reload tries it again.
    if (failedOn !== undefined && connection > failedOn) location.reload();
  }, [failedOn, connection]);
  return loaded.get(load) as Part | undefined;
}
