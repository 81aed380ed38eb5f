import type { en } from './en.ts';

export const ptBR: typeof en = {
  rules: 'Regras',
  howToPlay: (game) => `Como jogar ${game}`,
  inForce: 'Com as opções escolhidas para esta festa.',
  classic: 'As regras clássicas.',
};
