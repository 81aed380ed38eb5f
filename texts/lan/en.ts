export const en = {
  notAllowed: "This screen can't do that. Ask the host.",
  readOnly: "The host has made guests' phones read-only, so that didn't count.",
  otherGuest: "That was tapped under a name that this phone no longer has, so it didn't count.",
  noSuchGuest: "That guest isn't here.",
  nameTaken: (name: string): string =>
    `${name} is on another phone just now. Close the page there, or ask the host to free the name.`,
  notScorekeeper: (name: string | null): string =>
    `${name ?? "The table's own screen"} keeps the score now, so that didn't count.`,
  listening: (address: string): string =>
    `Phones join by the code on the TV. For another TV, open ${address} on it.`,
  noNetwork: "This laptop is on no network, so phones can't join yet.",
  tv: {
    askTheHost: 'The laptop now shows this number too. Choose “Let it in” there.',
    needsCookies: 'One moment… If this stays, allow cookies in this browser.',
    refused: "This screen hasn't been let in. The host can switch phones off and on to be asked again.",
    onAPhone: 'On a phone? Scan the code on the TV instead.',
  },
  plain: {
    seating: (round: number, target: number): string =>
      `Take your seats: round ${round}, rolling for ${target}s`,
    playing: (round: number, target: number): string => `Round ${round}: roll ${target}s`,
    scoring: (round: number): string => `Stop! Who won round ${round}?`,
    ringNow: 'Ring the bell!',
    onBreak: 'Time for a break',
    finished: 'Final standings',
    cannotSave: "The laptop can't save. Scores are waiting.",
    seats: 'Who sits where',
    scores: 'At the tables',
    standings: 'Standings',
    table: 'Table',
    partners: 'Partners',
    score: 'Score',
    won: ['< won', 'won >'] as readonly [string, string],
    place: 'Place',
    name: 'Name',
    wins: 'Wins',
    points: 'Points',
    scanToJoin: 'Scan to join on your phone',
  },
  nameAsked: (name: string): string => `Someone else is ${name} already. Add a last name or an initial.`,
  askHost: 'Ask the host to add you.',
};
