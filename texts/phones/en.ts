import { isOne } from '../plurals.ts';

export const en = {
  letJoin: 'Let phones and other TVs join',
  about: [
    'Guests scan a code on the TV and pick their name. Their phone then keeps the score, throws virtual dice and tells them where to go. You can run the night from your own phone too.',
    'No app, account or internet is needed, only the same Wi-Fi as this laptop. If the laptop asks whether to allow connections, say yes.',
  ],
  shutOut: {
    day: 'Phones were shut out, because it is another day. Switch them on when you need them.',
    network:
      'Phones were shut out, because the laptop is on another network. Switch them on if the party is on this one.',
  },
  noNetwork:
    "This laptop isn't on a network that phones can reach. Join the Wi-Fi or a phone's hotspot (another, if it is on one now), and the codes will show here. The party goes on without them.",
  scanToJoin: 'Scan to join',
  newCode: 'Make a new code…',
  replaceCode: 'Yes, replace it',
  watch: 'Phones and TVs',
  outOfTouch: (count: number, tables: string): string =>
    `${isOne(count) ? `Table ${tables} is` : `Tables ${tables} are`} out of touch. Wait for the phone, or type the score.`,
  guests: {
    title: 'Guests',
    code: "The guests' code",
    how: "Guests point their phone's camera at this code, which is on the TV too, and pick their name.",
    readOnly: "Guests' phones only watch, and enter nothing",
    joined: (count: number): string =>
      count === 0
        ? 'Nobody has joined yet.'
        : `${count} ${isOne(count) ? 'guest has' : 'guests have'} joined`,
    away: '(asleep or away)',
    free: 'Free the name',
    warning: 'Every guest will have to scan the new code and pick their name again.',
  },
  tables: {
    title: 'Tables',
    code: (table: number): string => `The code for table ${table}`,
    how: "A spare phone or tablet can stay at one table all night. Scan that table's code with it.",
    which: 'Which table?',
    printed: 'The printed table cards carry these codes too.',
    noTables: "The tables' codes show here once a game is open.",
    warning: (table: number): string => `Table ${table}'s screen and its printed card will stop working.`,
  },
  host: {
    title: "Host's phone",
    code: "The host's code",
    how: "With this code your phone, or a friend's, can ring the bell, enter or correct any result, and add or remove guests.",
    keepPrivate: 'Anyone who scans it can do the same, so make sure that this screen is not on the TV.',
    show: "Show the host's code",
    joined: (count: number): string =>
      count === 0
        ? 'No phone is using it now.'
        : `${count} ${isOne(count) ? 'phone is' : 'phones are'} using it now.`,
    warning: 'Every phone that has scanned this code will be shut out.',
    openOnLaptop: 'New games are opened on the laptop.',
  },
  door: {
    title: 'The door',
    code: "The volunteers' code",
    how: 'With this code a volunteer can find guests, check them in and mark what they paid, and do nothing else.',
    keepPrivate: 'Anyone who scans it sees who has paid, so make sure that this screen is not on the TV.',
    show: "Show the volunteers' code",
  },
  tv: {
    title: 'Another TV',
    how: 'In the web browser of a smart TV or a second computer, type:',
    thenNumber: 'It shows a number, and you are asked here whether to let it in.',
    oldTvs: 'Most smart TVs since 2020 show the full picture. Older ones get a plain scoreboard.',
    asks: (number: number): string => `A TV asks to join. Is it showing ${number}?`,
    yes: 'Let it in',
    no: 'No',
    letIn: (count: number): string => `${count} ${isOne(count) ? 'TV has' : 'TVs have'} been let in.`,
    forget: 'Shut them all out',
  },
  help: {
    title: "A phone can't get in?",
    notReached: 'No phone has reached this laptop yet.',
    reached: 'Others have reached this laptop, so look at that phone first.',
    steps: [
      'Put the phone on the same Wi-Fi as this laptop, and switch off any VPN on both.',
      "Let Head Table through the laptop's firewall. On Windows: Windows Security, Firewall & network protection, Allow an app through firewall, and check both Private and Public, since a hall's Wi-Fi counts as public. On a Mac: System Settings, Network, Firewall. It may be listed as Node.js.",
      "On Windows that takes an administrator. For anyone else the firewall's question blocks phones whatever the answer, so ask whoever looks after the laptop.",
      "Guest Wi-Fi in a hall, hotel or church often keeps devices apart. Switch on one phone's hotspot, and have the laptop and the guests join that. On Windows, the laptop's own Mobile hotspot does as well.",
    ],
    otherNetwork: 'This laptop is on several networks. The codes lead to:',
    laptopAlone:
      'Still no luck? The laptop runs the whole party alone: tables score on paper and tell you who won.',
  },
  asked: {
    title: 'Asking to play, by phone',
    accept: (name: string): string => `Add ${name}`,
    decline: (name: string): string => `Don’t add ${name}`,
    invite: 'Let guests type their names',
  },
};
