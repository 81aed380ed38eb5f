export const en = {
  findGuest: 'Find a guest',
  noMatch: 'Nobody by that name.',
  showAll: (guests: number): string => `Show all ${guests}`,
  range: (least: string, most: string, unit: number): string =>
    `From ${least} to ${most}${unit > 1 ? `, in steps of ${unit}` : ''}.`,
};
