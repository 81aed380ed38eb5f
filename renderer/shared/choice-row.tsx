import type { ComponentChildren, JSX } from 'preact';
import './forms.css';

interface ChoiceRowProps<Choice> {
  readonly question: string;
  readonly choices: readonly Choice[];
  readonly chosen: Choice | undefined;
  readonly nameOf: (choice: Choice) => string;
  readonly onChoose: (choice: Choice) => void;
  /** At the end of the row. */
  readonly children?: ComponentChildren;
}

/** A few short choices side by side, with the chosen one pressed. */
export function ChoiceRow<Choice extends string | number>(props: ChoiceRowProps<Choice>): JSX.Element {
  const { question, choices, chosen, nameOf, onChoose, children } = props;
  return (
    <fieldset class="choice-row">
      <legend>{question}</legend>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="button"
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {nameOf(choice)}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
