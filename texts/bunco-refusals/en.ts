import type { BuncoReason } from '../../rules/bunco/refusals.ts';

type Details = Readonly<Record<string, string | number>>;

const refusals: Record<BuncoReason, (details: Details) => string> = {
  'same-ring': () => 'Heard the bell again. Still the same ring.',
  'another-start': () => 'Heard the bell. The round has started already.',
  'results-owed': () => 'Heard the bell. Some results are still to come.',
  'party-over': () => 'The last round is over.',
  'not-started': () => "The round hasn't started, so that didn't count. Ring the bell first.",
  'already-started': () => 'The round has started already.',
  'not-playing': () => "The round isn't being played.",
  'nothing-to-resume': () => "That round can't be resumed any more.",
  'stale-round': () => "That was for an earlier round, so it didn't count.",
  'stale-table': () => "The host changed this table's score first, so that didn't count.",
  'no-such-table': ({ table }) => `There is no table ${table} tonight.`,
  'no-such-guest': () => "That guest isn't here.",
  'no-such-round': () => "That round hasn't been played.",
  'not-three-dice': ({ count }) => `Bunco takes three dice, and that roll had ${count}. Roll again.`,
  'wrong-way': () => "This table is scored another way now, so that didn't count.",
  'ring-the-bell': ({ score }) => `The head table has ${score}. Ring the bell!`,
  'table-stopped': () => "Play has stopped at this table, so that didn't count.",
  'bell-not-rung': () => "The bell hasn't rung yet.",
  'bunco-waiting': () => 'A Bunco is waiting. Call it or dismiss it first.',
  'no-bunco-waiting': () => 'There is no Bunco to call.',
  'no-missed-call': () => 'That Bunco has been counted already.',
  'no-wipe-out': () => 'There is no wipe-out in this round.',
  'not-at-table': () => 'Pick two of the four who sat at that table.',
  'nothing-to-undo': () => 'There is nothing to undo.',
  'undo-changed': () => 'Something else happened first, so nothing was undone.',
  'nothing-to-take': () => 'They have none to take away.',
  'too-many-guests': ({ most }) => `A party has at most ${most} guests.`,
  'last-guest': () => "The last guest can't leave. Finish the game instead.",
  'table-needed': () => 'Every table is needed until there are four ghosts.',
};

export const en = { refusals };
