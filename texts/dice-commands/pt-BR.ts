import type { en } from './en.ts';

export const ptBR: typeof en = {
  scoreUsage: `Uso:
  head-table score bunco --target 3 3 3 1
  head-table score farkle [--rules NOME] [--rule NOME=VALOR]... 1 1 1 5 2 3
  head-table score blisters R5 R5 W4 W3 B4 B2`,
  oddsUsage: `Uso:
  head-table odds farkle [--rules NOME] [--rule NOME=VALOR]... [--scores N,N,...]
  head-table odds blisters [--scores N,N,...]`,
  noSuchGame: (game, games) => (game ? `“${game}” não é um dos jogos: ${games}.` : `Diga o jogo: ${games}.`),
  noSuchRules: (name, names) => `“${name}” não é uma das regras deste jogo: ${names}.`,
  noSuchOption: (option) => `Não existe a opção ${option}.`,
  noValue: (option) => `Falta um valor depois de ${option}.`,
  unexpected: (text) => `“${text}” não era esperado aqui.`,
  onlyBunco: 'Só o Bunco aceita --target.',
  noTarget: 'Informe o número da rodada com --target.',
  noDice: 'Informe os dados que saíram.',
  buncoDice: (count) => `O Bunco usa três dados, não ${count}.`,
  farkleDice: (count, most) => `O Farkle usa de um a ${most === 5 ? 'cinco' : 'seis'} dados, não ${count}.`,
  notAFace: (text) => `“${text}” não é um número de 1 a 6.`,
  notAColouredDie: (text) => `“${text}” não é R, W ou B seguido de um número de 1 a 6.`,
  thirdOfColour: (text) => `“${text}” é o terceiro dado da sua cor; há dois de cada.`,
  notAScore: (text, unit) =>
    `“${text}” não é um placar deste jogo. Use números inteiros de ${unit} em ${unit}, com vírgulas entre os jogadores: --scores 0,500`,
};
