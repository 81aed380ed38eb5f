import type { JSX } from 'preact';
import { noFaceCounts } from '../../rules/dice.ts';
import type { Fairness } from '../../rules/game.ts';
import { FairnessChart } from '../dice/fairness-chart.tsx';
import { useParty } from '../shared/topics.ts';

export function FairnessPanel(): JSX.Element {
  return (
    <FairnessChart
      fairness={useParty<Fairness>('fairness')?.view ?? { app: noFaceCounts, real: noFaceCounts }}
    />
  );
}
