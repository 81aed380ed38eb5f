import type { Impact } from './physics/recording.ts';
export function rattle(_impacts: readonly Impact[], _from: number, _speed: number): () => void {
  return () => {};
}
