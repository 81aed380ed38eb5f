import type { en } from './en.ts';

export const ptBR: typeof en = {
  findGuest: 'Buscar pessoa',
  noMatch: 'Ninguém com esse nome.',
  showAll: (guests) => `Mostrar todos os ${guests}`,
  range: (least, most, unit) => `De ${least} a ${most}${unit > 1 ? `, de ${unit} em ${unit}` : ''}.`,
};
