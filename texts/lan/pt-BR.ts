import type { en } from './en.ts';

export const ptBR: typeof en = {
  notAllowed: 'Esta tela não pode fazer isso. Fale com quem organiza.',
  readOnly: 'Os celulares dos convidados agora só acompanham, então isso não valeu.',
  otherGuest: 'Isso foi marcado com um nome que este celular não tem mais, então não contou.',
  noSuchGuest: 'Essa pessoa não está na festa.',
  nameTaken: (name) =>
    `${name} já está em outro celular. Feche a página por lá ou peça a quem organiza para liberar o nome.`,
  notScorekeeper: (name) =>
    `${name ?? 'A tela da mesa'} está marcando os pontos agora, então isso não valeu.`,
  listening: (address) => `Os celulares entram pelo código na TV. Para outra TV, abra ${address} nela.`,
  noNetwork: 'Este computador não está em nenhuma rede, então os celulares ainda não conseguem entrar.',
  tv: {
    askTheHost: 'O computador também está mostrando este número. Escolha “Deixar entrar” por lá.',
    needsCookies: 'Um momento… Se isto não mudar, permita cookies neste navegador.',
    refused: 'Esta tela não foi liberada. Para pedir de novo, desligue e ligue os celulares no computador.',
    onAPhone: 'Está no celular? Escaneie o código que aparece na TV.',
  },
  plain: {
    seating: (round, target) => `Aos seus lugares: rodada ${round}, vale o ${target}`,
    playing: (round, target) => `Rodada ${round}: vale o ${target}`,
    scoring: (round) => `Parou! Quem venceu a rodada ${round}?`,
    ringNow: 'Toque o sino!',
    onBreak: 'Hora do intervalo',
    finished: 'Classificação final',
    cannotSave: 'O computador não consegue salvar. Os pontos estão esperando.',
    seats: 'Quem senta onde',
    scores: 'Nas mesas',
    standings: 'Classificação',
    table: 'Mesa',
    partners: 'Dupla',
    score: 'Placar',
    won: ['< venceu', 'venceu >'],
    place: 'Lugar',
    name: 'Nome',
    wins: 'Vitórias',
    points: 'Pontos',
    scanToJoin: 'Escaneie para entrar pelo celular',
  },
  nameAsked: (name) => `Já existe alguém como ${name}. Acrescente o sobrenome ou uma inicial.`,
  askHost: 'Peça a quem organiza para incluir você.',
};
