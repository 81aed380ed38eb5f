import type { en } from './en.ts';

export const ptBR: typeof en = {
  title: 'Quer jogar?',
  name: 'Seu nome',
  send: 'Pedir para jogar',
  sent: (name) => `Olá, ${name}!`,
  waiting: 'Quem organiza já recebeu seu nome e vai incluir você.',
  change: 'Mudar meu nome',
  accepted: (name) => `Você está dentro, ${name}!`,
  comesByItself: 'Deixe esta página aberta. O jogo aparece aqui quando começar.',
  declined: (name) => `“${name}” não entrou na lista. Fale com quem organiza, ou tente outro nome.`,
};
