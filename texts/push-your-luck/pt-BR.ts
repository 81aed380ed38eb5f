import { isSeveral, listed, type RefusalWords } from './details.ts';
import type { en } from './en.ts';

const refusals: RefusalWords = {
  'game-over': () => 'O jogo acabou.',
  stale: () => 'O jogo andou antes de esse toque chegar, por isso ele não contou.',
  'computers-turn': ({ name }) => `Espere ${name} terminar.`,
  'nothing-thrown': () => 'Jogue os dados primeiro.',
  'nothing-kept': () => 'Separe antes pelo menos um dado que pontue.',
  'not-thrown': () => 'Esse dado não faz parte desta jogada.',
  'does-not-score': ({ faces }) =>
    isSeveral(faces) ? `Os dados ${listed(faces, 'e')} não pontuam.` : `O ${faces} não pontua.`,
  'all-matches-kept': () => 'Todos os dados que pontuam são separados juntos.',
  'must-throw': ({ aside }) =>
    aside === 6
      ? 'Os seis pontuaram, então jogue todos de novo.'
      : `Com ${aside} dados separados, é obrigatório jogar o resto.`,
  'below-opening': ({ least, points }) =>
    `São precisos ${least} pontos para entrar no placar, e aí há ${points}.`,
  'below-minimum': ({ least, points }) =>
    `Só dá para guardar a partir de ${least} pontos, e aí há ${points}.`,
  'wrong-count': ({ thrown, expected }) =>
    `${thrown === 1 ? 'Veio 1 dado' : `Vieram ${thrown} dados`}, mas esta jogada é com ${listed(expected, 'ou')}.`,
  'wrong-colours': () =>
    'Essas não são as cores que faltam jogar. Veja se cada dado está na casa da sua cor.',
  'nothing-to-take-over': () => 'Não há dados para pegar de carona.',
  'impossible-points': ({ points, unit }) =>
    `Não dá para fazer ${points}: os pontos vão de ${unit} em ${unit}.`,
  'nothing-to-undo': () => 'Não há nada para desfazer.',
  'no-such-player': () => 'Essa pessoa não está no jogo.',
  'no-such-turn': () => 'Essa vez foi desfeita.',
  'no-turn-left': () => 'Essa pessoa não tem mais vez na última rodada.',
  'table-full': ({ most }) => `O jogo está lotado: cabem ${most} jogadores.`,
  'last-player': () => 'A última pessoa não pode sair. Encerre o jogo.',
};

export const ptBR: typeof en = {
  refusals,
};
