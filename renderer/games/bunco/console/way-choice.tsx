import type { JSX } from 'preact';
import { type ScoringMethod, ways } from '../../../../rules/bunco/table.ts';
import { words } from './words.ts';

interface WayChoiceProps {
  readonly question: string;
  readonly way: ScoringMethod | undefined;
  readonly onChoose: (way: ScoringMethod) => void;
}

export function WayChoice({ question, way, onChoose }: WayChoiceProps): JSX.Element {
  return (
    <fieldset class="bunco-choice">
      <legend>{question}</legend>
      {ways.map((each) => (
        <button
          key={each}
          type="button"
          class="button"
          aria-pressed={each === way}
          onClick={() => onChoose(each)}
        >
          {words().ways[each]}
        </button>
      ))}
    </fieldset>
  );
}
