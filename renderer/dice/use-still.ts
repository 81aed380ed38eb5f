import { useEffect, useState } from 'preact/hooks';

/** Whether this device asks for reduced motion. */
export function useStill(): boolean {
  const [query] = useState(() => matchMedia('(prefers-reduced-motion: reduce)'));
  const [still, setStill] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setStill(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return still;
}
