import type { JSX } from 'preact';
import { useLazy } from '../shared/lazy.ts';
import type { Chapter } from './chapter.ts';

const load = (): Promise<typeof import('./rule-book.tsx')> => import('./rule-book.tsx');

export function LazyRuleBook({
  chapters,
}: {
  readonly chapters: readonly Chapter[] | undefined;
}): JSX.Element | null {
  const book = useLazy(load);
  return book && chapters ? <book.RuleBook chapters={chapters} /> : null;
}
