import { isUm } from '../plurals.ts';
import type { en } from './en.ts';

const points = (count: number): string => `${count} ${isUm(count) ? 'ponto' : 'pontos'}`;
const place = (table: number): string => (table === 1 ? 'mesa principal' : `mesa ${table}`);

export const ptBR: typeof en = {
  you: 'Você',
  round: (round, rounds, target) => `Rodada ${round} de ${rounds}: vale o ${target}`,
  at: (table) => `Você está na ${place(table)}`,
  elsewhere: (table, scores) => `Na ${place(table)}: ${scores}`,
  moves: {
    sit: 'Sentar',
    throw: 'Jogar',
    call: 'Gritar “Bunco!”',
    ring: 'Tocar o sino',
    next: 'Próximo',
    again: 'Aprender de novo',
  },
  seated: (table, partner) =>
    `Você começa na ${place(table)}. ${partner} senta à sua frente e faz dupla com você: o placar é um só. Os outros sete são computadores.`,
  moved: (hasWon, stays, table) =>
    `Você ${hasWon ? 'venceu' : 'perdeu'}, então ${stays ? 'fica na' : 'vai para a'} ${place(table)}.`,
  partner: (partner, isNew) =>
    isNew ? `As duplas mudam: agora você joga com ${partner}.` : `Você continua com ${partner}.`,
  started: (who, target) =>
    `${who} toca o sino para começar. Nesta rodada vale o ${target}: cada ${target} é um ponto.`,
  rolls: (who) => `${who ?? 'Você'} joga e`,
  rolled: {
    miss: (target) => `não tira nenhum ${target}, então não pontua.`,
    one: (target) => `tira um ${target}, que vale 1 ponto.`,
    two: (target) => `tira dois dados com ${target}, que valem 2 pontos.`,
    baby: (target, scored) => `tira três iguais, mas não o ${target}. É um Mini Bunco: ${points(scored)}.`,
    bunco: (target, scored) =>
      `tira três dados com ${target}: Bunco! ${scored > 0 ? `Vale ${points(scored)}.` : 'Só vale se for gritado.'}`,
    'wipe-out': () => 'tira três dados com 1: a dupla volta a 0.',
  },
  rollsAgain: 'Quem pontua joga de novo.',
  passes: (to) => `Os dados passam à esquerda, para ${to ?? 'você'}.`,
  called: (who, scored) => `${who ?? 'Você'} grita “Bunco!”: ${points(scored)}.`,
  mustRing: (score) => `Sua dupla chegou a ${score} na mesa principal: toque o sino para encerrar a rodada.`,
  rang: (who, score) =>
    `A mesa principal chegou a ${score}, então ${who ?? 'você'} toca o sino. A rodada acaba em todas as mesas.`,
  rangItself: 'Uma mesa chegou ao placar que encerra a rodada, então o sino toca.',
  finishing: 'Ainda falta uma vez nesta mesa, e ela é jogada até o fim.',
  level: 'As duplas empataram, então todos têm mais uma vez.',
  result: (hasWon, ours, theirs) =>
    `Sua dupla ${hasWon ? 'vence' : 'perde'} por ${ours} a ${theirs}. Na sua cartela, você marcaria uma ${hasWon ? 'vitória' : 'derrota'}.`,
  over: (wins, rounds) =>
    `Isso é Bunco! Você venceu ${wins} de ${rounds} rodadas. Uma noite de verdade segue assim, e termina com os prêmios.`,
};
