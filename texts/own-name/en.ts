export const en = {
  title: 'Want to play?',
  name: 'Your name',
  send: 'Ask to play',
  sent: (name: string): string => `Hello, ${name}!`,
  waiting: 'The host has your name, and will let you in.',
  change: 'Change my name',
  accepted: (name: string): string => `You’re in, ${name}!`,
  comesByItself: 'Leave this page open. The game shows here when it starts.',
  declined: (name: string): string => `The host didn’t add “${name}”. Ask the host, or try another name.`,
};
