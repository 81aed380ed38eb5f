import type { JSX } from 'preact';
import { noFaceCounts } from '../../rules/dice.ts';
import { FairnessChart } from '../dice/fairness-chart.tsx';
import { useTopic } from '../shared/topics.ts';

export function FairnessPanel(): JSX.Element {
  return <FairnessChart fairness={useTopic('fairness')?.view ?? { app: noFaceCounts, real: noFaceCounts }} />;
}
