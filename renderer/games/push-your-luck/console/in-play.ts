import type { Room } from '../parts/room.ts';

export { Play } from './play.tsx';

export const waitsOnPhone = ({ phase }: Room): boolean => phase !== 'finished';
