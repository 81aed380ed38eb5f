import { useEffect, useState } from 'preact/hooks';
import type { Award } from '../../rules/bunco/awards.ts';
import type { RoomView } from '../../rules/bunco/views.ts';
import { drumrollMs } from '../sounds/tunes.ts';

export function awardOnShow({ phase, awards, ceremony }: RoomView): Award | undefined {
  return phase === 'finished' ? awards[(ceremony ?? 0) - 1] : undefined;
}

/** True while the drum rolls for a prize's winners. A screen that opens on a prize shows it at once. */
export function useSuspense(view: RoomView): boolean {
  const award = awardOnShow(view);
  const news = award?.status === 'won' ? `${award.kind} ${award.winners.map(({ id }) => id)}` : null;
  const [told, setTold] = useState(news);
  useEffect(() => {
    const timer = setTimeout(() => setTold(news), news === null ? 0 : drumrollMs);
    return () => clearTimeout(timer);
  }, [news]);
  return news !== null && news !== told;
}
