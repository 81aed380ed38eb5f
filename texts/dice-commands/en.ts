export const en = {
  scoreUsage: `Usage:
  head-table score bunco --target 3 3 3 1
  head-table score farkle [--rules NAME] [--rule NAME=VALUE]... 1 1 1 5 2 3
  head-table score blisters R5 R5 W4 W3 B4 B2`,
  oddsUsage: `Usage:
  head-table odds farkle [--rules NAME] [--rule NAME=VALUE]... [--scores N,N,...]
  head-table odds blisters [--scores N,N,...]`,
  noSuchGame: (game: string, games: string): string =>
    game ? `“${game}” is not one of the games: ${games}.` : `Name a game: ${games}.`,
  noSuchRules: (name: string, names: string): string =>
    `“${name}” is not one of this game’s rules: ${names}.`,
  noSuchOption: (option: string): string => `There is no option ${option}.`,
  noValue: (option: string): string => `${option} needs a value after it.`,
  unexpected: (text: string): string => `“${text}” was not expected here.`,
  onlyBunco: 'Only Bunco takes --target.',
  noTarget: 'Give the round’s number with --target.',
  noDice: 'Give the dice that were thrown.',
  buncoDice: (count: number): string => `Bunco takes three dice, not ${count}.`,
  farkleDice: (count: number, most: number): string =>
    `Farkle takes one to ${most === 5 ? 'five' : 'six'} dice, not ${count}.`,
  notAFace: (text: string): string => `“${text}” is not a number from 1 to 6.`,
  notAColouredDie: (text: string): string => `“${text}” is not R, W or B followed by a number from 1 to 6.`,
  thirdOfColour: (text: string): string => `“${text}” is a third die of its color; there are two of each.`,
  notAScore: (text: string, unit: number): string =>
    `“${text}” is not a score in this game. Give whole numbers in steps of ${unit}, with commas between the players: --scores 0,500`,
};
