export { Play } from './play.tsx';
export { waitsOnPhone } from './room.ts';
