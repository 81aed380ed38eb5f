import { useEffect, useState } from 'preact/hooks';
import './fresh.css';

const doubleTapMs = 400;

/**
 * A class that lets no touch through for a moment after `screen` changes,
 * so that the second half of a double tap misses whatever took the first one's place.
 */
export function useFresh(screen: string | number | boolean): '' | 'fresh' {
  const [settled, setSettled] = useState<typeof screen>();
  useEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(() => setSettled(screen), doubleTapMs);
    return () => clearTimeout(timer);
  }, [screen]);
  return settled === screen ? '' : 'fresh';
}
