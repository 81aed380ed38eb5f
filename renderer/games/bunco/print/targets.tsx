import type { ComponentChildren, JSX } from 'preact';
import { type BuncoRules, nameRound, roundsPerSet } from '../../../../rules/bunco/rule-sets.ts';
import { Die } from '../../../dice/die.tsx';
import { countTo } from '../../../print/sheets/pages.tsx';

interface TargetRowsProps {
  readonly rules: BuncoRules;
  /** The cells beside each target. */
  readonly children: ComponentChildren;
}

/** A row for each round of a set, headed by the die to roll for. */
export function TargetRows({ rules, children }: TargetRowsProps): JSX.Element {
  return (
    <tbody>
      {countTo(roundsPerSet(rules)).map((round) => (
        <tr key={round}>
          <th>
            <Die face={nameRound(rules, round).target} colour="white" />
          </th>
          {children}
        </tr>
      ))}
    </tbody>
  );
}
