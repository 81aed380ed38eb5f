import type { JSX } from 'preact';
import { useLazy } from '../shared/lazy.ts';
import type { AnyRules } from './rule-book.tsx';

const load = (): Promise<typeof import('./rule-book.tsx')> => import('./rule-book.tsx');

export function LazyRuleBook({ rules }: { readonly rules: AnyRules }): JSX.Element | null {
  const book = useLazy(load);
  return book ? <book.RuleBook rules={rules} /> : null;
}
