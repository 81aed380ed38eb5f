import type { Toss } from './recording.ts';
import { simulate } from './simulate.ts';

addEventListener('message', ({ data }: MessageEvent<Toss>) => postMessage(simulate(data)));
