import { buncoRuleSets } from '#rules/games/bunco/rule-sets.ts';
import { chaptersOf } from '../rule-book.ts';

export { Play, waitsOnPhone } from './in-play.ts';
export { SetupForm } from './setup/setup-form.tsx';

export const ruleBook = { classic: buncoRuleSets.classic, chaptersOf };

export const loadPapers = (): Promise<typeof import('../print/papers.tsx')> => import('../print/papers.tsx');
