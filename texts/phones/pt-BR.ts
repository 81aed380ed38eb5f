import { isUm } from '../plurals.ts';
import type { en } from './en.ts';

export const ptBR: typeof en = {
  letJoin: 'Deixar celulares e outras TVs entrarem',
  about: [
    'Os convidados escaneiam um código na TV e escolhem o próprio nome. Daí em diante o celular marca os pontos, joga dados virtuais e avisa para onde ir. Você também pode conduzir a noite pelo seu celular.',
    'Não precisa de aplicativo, conta nem internet: basta o mesmo Wi-Fi deste computador. Se ele perguntar se permite conexões, diga que sim.',
  ],
  shutOut: {
    day: 'Os celulares foram desconectados, porque já é outro dia. Ligue de novo quando precisar.',
    network:
      'Os celulares foram desconectados, porque o computador está em outra rede. Ligue de novo se a festa estiver nesta.',
  },
  noNetwork:
    'Este computador não está em uma rede que os celulares alcancem. Conecte-o ao Wi-Fi ou ao roteador de um celular (outro, se já estiver em um), e os códigos aparecem aqui. A festa segue sem eles.',
  scanToJoin: 'Escaneie para entrar',
  newCode: 'Criar outro código…',
  replaceCode: 'Sim, trocar',
  watch: 'Celulares e TVs',
  outOfTouch: (count, tables) =>
    `${isUm(count) ? `A mesa ${tables} está` : `As mesas ${tables} estão`} sem contato. Espere o celular voltar ou digite o placar.`,
  guests: {
    title: 'Convidados',
    code: 'O código dos convidados',
    how: 'Os convidados apontam a câmera do celular para este código, que também aparece na TV, e escolhem o próprio nome.',
    readOnly: 'Os celulares dos convidados só acompanham, sem marcar nada',
    joined: (count) =>
      count === 0
        ? 'Ninguém entrou ainda.'
        : `${count} ${isUm(count) ? 'pessoa entrou' : 'pessoas entraram'}`,
    away: '(tela apagada ou longe)',
    free: 'Liberar o nome',
    warning: 'Todo mundo vai precisar escanear o código novo e escolher o nome outra vez.',
  },
  tables: {
    title: 'Mesas',
    code: (table) => `O código da mesa ${table}`,
    how: 'Um celular ou tablet sobrando pode ficar a noite toda em uma mesa. Escaneie com ele o código dessa mesa.',
    which: 'Qual mesa?',
    printed: 'Os cartões de mesa impressos também trazem estes códigos.',
    noTables: 'Os códigos das mesas aparecem aqui quando houver um jogo aberto.',
    warning: (table) => `A tela e o cartão impresso da mesa ${table} vão parar de funcionar.`,
  },
  host: {
    title: 'Celular de quem organiza',
    code: 'O código de quem organiza',
    how: 'Com este código, o seu celular ou o de alguém de confiança pode tocar o sino, lançar ou corrigir qualquer resultado e incluir ou tirar convidados.',
    keepPrivate: 'Quem escanear pode fazer o mesmo, então confira se esta tela não está aparecendo na TV.',
    show: 'Mostrar o código',
    joined: (count) =>
      count === 0
        ? 'Nenhum celular está usando agora.'
        : `${count} ${isUm(count) ? 'celular está' : 'celulares estão'} usando agora.`,
    warning: 'Todo celular que escaneou este código perde o acesso.',
    openOnLaptop: 'Jogos novos são abertos no computador.',
  },
  door: {
    title: 'A entrada',
    code: 'O código dos voluntários',
    how: 'Com este código, um voluntário pode procurar convidados, dar entrada e marcar o que pagaram, e nada mais.',
    keepPrivate: 'Quem escanear vê quem pagou, então confira se esta tela não está aparecendo na TV.',
    show: 'Mostrar o código dos voluntários',
  },
  tv: {
    title: 'Outra TV',
    how: 'No navegador de uma smart TV ou de outro computador, digite:',
    thenNumber: 'Ela mostra um número, e você decide aqui se ela pode entrar.',
    oldTvs:
      'A maioria das smart TVs de 2020 em diante mostra a tela completa. As mais antigas recebem um placar simples.',
    asks: (number) => `Uma TV pede para entrar. Ela está mostrando ${number}?`,
    yes: 'Deixar entrar',
    no: 'Não',
    letIn: (count) => `${count} ${isUm(count) ? 'TV foi liberada' : 'TVs foram liberadas'}.`,
    forget: 'Tirar o acesso de todas',
  },
  help: {
    title: 'Um celular não consegue entrar?',
    notReached: 'Nenhum celular chegou a este computador ainda.',
    reached: 'Outros já chegaram a este computador, então comece olhando esse celular.',
    steps: [
      'Coloque o celular no mesmo Wi-Fi deste computador e desligue qualquer VPN nos dois.',
      'Libere o Head Table no firewall. No Windows: Segurança do Windows, Firewall e proteção de rede, Permitir um aplicativo pelo firewall, e marque Privada e Pública, pois o Wi-Fi de um salão conta como rede pública. No Mac: Ajustes do Sistema, Rede, Firewall. Ele pode aparecer como Node.js.',
      'No Windows, só um administrador pode fazer isso. Para qualquer outra pessoa, a pergunta do firewall bloqueia os celulares seja qual for a resposta, então peça a quem cuida do computador.',
      'O Wi-Fi de visitantes de salões, hotéis e igrejas costuma isolar os aparelhos. Ligue o roteador de um celular e conecte nele o computador e os convidados. No Windows, o Hotspot móvel do próprio computador também serve.',
    ],
    otherNetwork: 'Este computador está em várias redes. Os códigos levam a:',
    laptopAlone:
      'Nada feito? O computador conduz a festa inteira sozinho: as mesas marcam no papel e avisam quem venceu.',
  },
  asked: {
    title: 'Pedindo para jogar, pelo celular',
    accept: (name) => `Incluir ${name}`,
    decline: (name) => `Não incluir ${name}`,
    invite: 'Cada um digita seu nome',
  },
};
