import type { JSX } from 'preact';
import { useLazy } from '../shared/lazy.ts';
import { useTopic } from '../shared/topics.ts';

interface CameraTrayProps {
  readonly table: number;
  readonly readOnly: boolean;
}

const load = (): Promise<typeof import('../camera/camera-question.tsx')> =>
  import('../camera/camera-question.tsx');

function Question(props: CameraTrayProps): JSX.Element | null {
  const CameraQuestion = useLazy(load)?.CameraQuestion;
  return CameraQuestion ? <CameraQuestion {...props} /> : null;
}

/** Only a table with a camera fetches what it takes to answer one. */
export function CameraTray(props: CameraTrayProps): JSX.Element | null {
  return useTopic(`camera/${props.table}`) ? <Question {...props} /> : null;
}
