import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LuckRules } from '../../rules/push-your-luck/variants.ts';
import type { printTexts } from '../../texts/print/index.ts';
import { tallySheets } from '../games/bunco/print/tally-sheet.tsx';
import { isBunco, type Occasion } from './occasion.ts';
import { ScoreCardsOrder, ScoreSheetOrder, TableCardsOrder } from './orders.tsx';
import { Printer } from './printer.tsx';
import type { Results } from './results/results.ts';
import { Share } from './results/share.tsx';
import { ResultsSheet } from './sheets/results-sheet.tsx';
import { words } from './words.ts';

type Paper = keyof typeof printTexts.en.papers;

interface PapersProps {
  readonly occasion: Occasion;
  readonly results?: Results;
  /** What an open party has settled, and a coming one has not. */
  readonly rulesField?: ComponentChildren;
  readonly tablesField?: ComponentChildren;
}

function papersFor({ occasion, results, rulesField, tablesField }: PapersProps): [Paper, JSX.Element][] {
  const t = words();
  const fields = (
    <>
      {rulesField}
      {tablesField}
    </>
  );
  const tableCards: [Paper, JSX.Element] = [
    'table-cards',
    <TableCardsOrder key="table-cards" occasion={occasion}>
      {fields}
    </TableCardsOrder>,
  ];
  const before: [Paper, JSX.Element][] = isBunco(occasion)
    ? [
        [
          'score-cards',
          <ScoreCardsOrder key="score-cards" occasion={occasion}>
            {rulesField}
          </ScoreCardsOrder>,
        ],
        tableCards,
        [
          'tally-sheets',
          <Printer key="tally-sheets" about={t.tally.about} pages={tallySheets(occasion)}>
            {fields}
          </Printer>,
        ],
      ]
    : [
        ['score-sheet', <ScoreSheetOrder key="score-sheet" occasion={occasion as Occasion<LuckRules>} />],
        tableCards,
      ];
  if (!results) return before;
  const sheet = <ResultsSheet results={results} />;
  return [
    ...before,
    ['results', <Printer key="results" about={t.results.about} pages={[sheet]} runsOn />],
    ['share', <Share key="share" results={results} />],
  ];
}

/** All that can be printed or shared for an occasion, one at a time. */
export function Papers(props: PapersProps): JSX.Element {
  const t = words();
  const papers = papersFor(props);
  const [chosen, setChosen] = useState(props.results?.finished ? 'share' : papers[0]?.[0]);
  return (
    <>
      <fieldset class="row print-papers" aria-label={t.what}>
        {papers.map(([paper]) => (
          <button
            key={paper}
            type="button"
            class="button"
            aria-pressed={paper === chosen}
            onClick={() => setChosen(paper)}
          >
            {t.papers[paper]}
          </button>
        ))}
      </fieldset>
      {papers.find(([paper]) => paper === chosen)?.[1]}
    </>
  );
}
