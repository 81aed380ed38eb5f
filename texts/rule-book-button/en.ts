export const en = {
  rules: 'Rules',
  howToPlay: (game: string): string => `How to play ${game}`,
  inForce: 'With the options chosen for this party.',
  classic: 'The classic rules.',
};
