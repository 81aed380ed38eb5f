import { isUm } from '../plurals.ts';
import type { en } from './en.ts';

const inWords = (dice: number): string => (dice === 5 ? 'cinco' : 'seis');

export const ptBR: typeof en = {
  points: (points) => (isUm(points) ? '1 ponto' : `${points} pontos`),
  headings: { aim: 'O objetivo', turn: 'A sua vez', scoring: 'O que pontua', end: 'O fim' },
  more: {
    title: 'Mais regras',
    inForce: 'As regras em vigor',
    done: 'Pronto',
    places: {
      rounds: 'As rodadas',
      turns: 'A sua vez',
      scoring: 'O que pontua',
      moving: 'A troca de mesas',
      ending: 'O fim',
      cards: 'Nas cartelas',
    },
  },
  exactFinish: (target) =>
    `Vence na hora quem guardar um total de exatamente ${target}. A vez que passar disso é perdida.`,
  exactBank: 'Os pontos que dão a vitória podem ser guardados por menores que sejam, e sem jogar de novo.',
  chaseLeader: 'Sempre que alguém passa o líder, os outros ganham mais uma última vez.',
  lastTurn: (target) =>
    `Quando alguém guarda um total de ${target} ou mais, os outros têm uma última vez. Vence o maior total.`,
  noLastTurn: (target) => `Vence quem primeiro guardar um total de ${target} ou mais.`,
  level: 'Quem termina empatado divide a vitória.',
  leavers: 'Quem sai mantém os pontos, mas fica atrás de quem continuou.',
  bunco: {
    aim: (rounds) => `Vencer mais que todo mundo nas ${rounds} rodadas da noite.`,
    tables:
      'São quatro por mesa, com as duplas frente a frente. A mesa 1 é a mesa principal, e fica com o sino.',
    targets: (first, sets) =>
      `Cada rodada tem um número a tirar, do ${first} até o 6.${sets > 1 ? ` Isso forma uma série, e são ${sets} séries.` : ''}`,
    turn: 'Começa quem marca os pontos. Jogue três dados, e continue enquanto pontuar. Os pontos são da dupla. Se não pontuar, passe os dados para a esquerda.',
    targetList: (targets, sets) =>
      `Cada rodada tem um número a tirar, nesta ordem: ${targets}.${sets > 1 ? ` Isso forma uma série, e são ${sets} séries.` : ''}`,
    oneTarget: (target) => `Todas as rodadas valem o ${target}.`,
    clock: (time) =>
      `Cada rodada dura ${time}. A TV mostra o relógio, e o sino toca quando o tempo acaba, seja qual for o placar.`,
    bellBeatsClock: 'Também dá para tocar o sino antes de o tempo acabar.',
    everyoneRolls: 'Mas antes, quem ainda não jogou nessa rodada tem uma vez.',
    buncoPoints: (points) => `Um Bunco vale ${points} ${isUm(points) ? 'ponto' : 'pontos'}.`,
    wipeOut:
      'Três uns, menos na rodada do 1, zeram a rodada da dupla e encerram a sua vez. Contam para quem os tirou.',
    travelling: (takes) =>
      `O dado de pelúcia vai para quem tirar ${typeof takes === 'number' ? `uma trinca de ${takes}` : { bunco: 'um Bunco', triple: 'qualquer trinca' }[takes]}.`,
    babyEndsTurn: 'Um Mini Bunco encerra a sua vez.',
    mustCall: 'O Bunco só vale se for cantado: grite “Bunco!”',
    bellCalls: 'Na mesa principal, tocar o sino vale como cantar.',
    missedCall: 'Se a mesa jogar de novo antes de cantar, o Bunco não vale nada e os dados já passaram.',
    noCall: 'O Bunco vale, cantado ou não.',
    scoring: (target) => `O que pontua na rodada do ${target}`,
    rolls: {
      miss: 'Nada: passe os dados',
      one: 'Um dado com o número',
      two: 'Dois dados com o número',
      baby: 'Mini Bunco: trinca de outro número',
      bunco: 'Bunco: trinca do número',
      'wipe-out': 'Zerou: a dupla volta a 0 na rodada, e os dados passam',
    },
    round: 'O fim da rodada',
    ring: (score) =>
      `Quando uma dupla da mesa principal chegar a ${score}, toque o sino. Até lá as outras mesas seguem jogando, mesmo acima de ${score}.`,
    autoRing: (score) =>
      `Quando uma dupla da mesa principal chegar a ${score}, o sino toca sozinho. Até lá as outras mesas seguem jogando, mesmo acima de ${score}.`,
    stop: 'Ao sino, todos param. Em cada mesa vence a dupla com mais pontos.',
    finishTurn:
      'Ao sino, quem está com os dados nas outras mesas joga até não pontuar. Então vence a dupla com mais pontos.',
    earlyBell: (score) => `O sino encerra a rodada mesmo que ninguém tenha chegado a ${score}.`,
    rollOff: 'Mesa empatada vai ao desempate: os quatro jogam mais uma vez, até haver diferença.',
    moving: 'A troca de mesas',
    rotations: {
      climb:
        'Quem vence sobe uma mesa; na mesa principal, fica. Quem perde fica, menos na mesa principal: de lá vai para a última.',
      ladder:
        'Quem vence sobe uma mesa e quem perde desce. Ficam os vencedores da mesa principal e os perdedores da última.',
      'winners-circle': 'Quem perde fica. Quem vence sobe uma mesa, e da principal vai para a última.',
      'losers-move': 'Quem vence fica. Quem perde desce uma mesa, e da última vai para a principal.',
      none: 'Ninguém muda de mesa.',
    },
    groups: 'As trocas são em grupos de três mesas, todas com o mesmo sino.',
    newPartners: 'As duas duplas se desfazem, e todos têm um novo par a cada rodada.',
    keepPartners: 'As duplas ficam juntas a noite toda.',
    ghosts: 'Um fantasma ocupa o lugar vazio. O seu par joga por ele e fica com os Buncos dele.',
    level: 'Quem tem o mesmo número de vitórias divide a colocação.',
    bellOnlyCalls:
      'Quando o Head Table marca os pontos da mesa principal, tocar o sino vale como o grito, e só encerra a rodada se isso alcançar a pontuação. No papel, basta gritar.',
    aimPoints: (rounds) => `Faça mais pontos que todo mundo nas ${rounds} rodadas da noite.`,
    anyTable: (score) =>
      `Um Bunco${score === null ? '' : `, ou ${score} pontos,`} em qualquer mesa encerra a rodada para todos.`,
    babyScoresNothing: 'Um Mini Bunco é contado, mas não vale pontos e encerra a vez.',
  },
  farkle: {
    aim: (target) => `Correr até ${target} pontos, sabendo a hora de parar.`,
    throw: (dice) =>
      `Jogue ${inWords(dice)} dados e separe pelo menos um que pontue. Depois guarde o que fez, ou jogue o resto para tentar mais.`,
    oneThrow: 'Todo dado separado tem de pontuar, e cada combinação tem de sair numa só jogada.',
    sixMay: (dice) => `Com os ${inWords(dice)} separados, você pode jogar todos de novo e continuar somando.`,
    sixMust: (dice) =>
      `Com os ${inWords(dice)} separados, você tem de jogar todos de novo, e continua somando.`,
    bust: 'Uma jogada sem nada que pontue é um farkle: perdem-se os pontos da vez.',
    opening: (points) => `Na primeira vez que guardar, são precisos pelo menos ${points}.`,
    minimum: (points) => `Só se guarda a partir de ${points}.`,
    penalty: (points) => `O terceiro farkle seguido tira ${points} do seu total.`,
    penaltyResets: 'A contagem de farkles então recomeça, e o total pode ficar negativo.',
    piggyback:
      'Depois que alguém guarda, o próximo pode começar do zero, ou pegar carona nesses pontos e jogar os dados que sobraram.',
    piggybackOnBoard: 'Só pega carona quem já entrou no placar.',
    piggybackHotDice: 'Se todos os dados pontuaram, o próximo pode pegar carona nos pontos e jogar todos.',
    toxicTwos: 'Quatro ou mais 2 numa jogada são farkle, haja o que houver nela.',
    lastDieTries: (tries) => `Um dado sozinho tem ${tries} tentativas para pontuar.`,
    nothingLeft: 'Se não sobrou dado, não há carona.',
    farkle: 'Farkle',
  },
  blisters: {
    aim: (miles) => `Chegar primeiro ao fim de uma trilha de ${miles} milhas. Cada ponto é uma milha.`,
    throw: (colours) =>
      `Jogue seis dados, dois de cada cor: ${colours}. Todos os dados de números iguais pontuam e são separados.`,
    even: 'Com 2 ou 4 separados, guarde o que fez ou jogue o resto.',
    odd: 'Com 3 ou 5 separados, você tem de jogar o resto.',
    six: 'Com os 6 separados, você tem de jogar todos de novo, e continua somando.',
    matchesAside: 'Um dado jogado também pontua se for igual a um já separado.',
    latePairs:
      'Os dados separados valem em conjunto, então um dado jogado depois pode completar um par de cor.',
    noLatePairs:
      'O par de cor tem de sair numa só jogada. Um dado igual que venha depois soma só o seu número.',
    bust: 'Uma jogada sem nenhum dado novo que pontue dá bolhas: perdem-se os pontos da vez.',
    colourPair: 'Mesmo número, mesma cor: dez vezes o número',
    mixedPair: 'Mesmo número, cores diferentes: a soma',
    several: 'Três ou mais iguais: dez vezes para cada par de cor, e o próprio número para os demais',
    twoPairs: 'Dois pares se somam',
    blisters: 'Bolhas',
  },
};
