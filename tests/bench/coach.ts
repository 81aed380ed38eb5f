import { execFile, execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { build } from 'vite';
import { meanTurn } from '#rules/games/push-your-luck/coach/advice.ts';
import {
  blistersRuleSets,
  longestTrail,
  trails,
} from '#rules/games/push-your-luck/variants/blisters/rule-sets.ts';
import {
  alikeRanges,
  farkleHouseRules,
  farkleRuleSets,
} from '#rules/games/push-your-luck/variants/farkle/rule-sets.ts';
import { anyFarkleRules } from '../rules/push-your-luck/any-rules.ts';
import { Table } from '../rules/push-your-luck/table.ts';
import { scratchFolder } from '../support/app.ts';
import { onTheHost } from './coach-host.ts';
import { percentile, report } from './report.ts';

const houseRuleCount = 60;
const turnCount = 25_000;

// Bundled as the app is: tsx wraps every function, which would be timed too.
const folder = scratchFolder();
for (const name of ['solve', 'match'])
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL(`coach-${name}.ts`, import.meta.url)),
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: `${name}.mjs` } },
    },
  });
const { taps, advice, ...solving } = await onTheHost();
const solve = (rules) =>
  JSON.parse(String(execFileSync(process.execPath, [join(folder, 'solve.mjs'), JSON.stringify(rules)])));

const limits = Object.entries(farkleHouseRules).flatMap(([name, { most }]) => (most ? [[name, most]] : []));
const { target, lastDieTries, ...largest } = Object.fromEntries(limits);
const alikePoints = alikeRanges.points.most;
const times = { times: alikeRanges.times.most };
const nothingElse = { ...farkleRuleSets.minimal, one: 0, five: 0, threeOnes: 0, triplePerPip: 0, target };
const strained = [
  // The largest scores, with a reason to pass them up: the best play settles only at a huge stake.
  {
    ...farkleRuleSets.box,
    ...largest,
    target,
    five: 50,
    nothing: 0,
    fourAlike: times,
    sixAlike: times,
    sixMustThrow: true,
  },
  { ...farkleRuleSets.box, ...largest, target, nothing: 0, lastDieTries, sixAlike: times },
  // Six dice that nearly always come back.
  { ...nothingElse, nothing: 50, fiveAlike: { points: 50 }, sixMustThrow: true },
  { ...nothingElse, nothing: largest.nothing, fiveAlike: { points: alikePoints } },
  { ...nothingElse, nothing: 50 },
  { ...blistersRuleSets.classic, target: longestTrail },
  { ...blistersRuleSets.classic, target: longestTrail, latePairs: false },
].map(solve);
const house = fc
  .sample(anyFarkleRules, { seed: 6, numRuns: houseRuleCount })
  .map((rules) => solve({ ...rules, target }));
const named = { ...farkleRuleSets, blisters: blistersRuleSets.classic };
const usual = Object.values(named).map(solve);

/** Enough deals for the edge that each has to show. Blisters leaves few choices, so it takes many short games. */
async function matches(game, ...deals) {
  const asked = deals.map((count, place) => ({ ...game, players: 2 + 2 * place, deals: count }));
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(folder, 'match.mjs'),
    JSON.stringify(asked),
  ]);
  const [two, four] = JSON.parse(stdout);
  return { two, four };
}

const [farkle, blisters] = await Promise.all([
  matches({ name: 'farkle' }, 1800, 1100),
  matches({ name: 'blisters', changes: { target: trails['john-muir'] } }, 14_000, 5000),
]);
rmSync(folder, { recursive: true });

/** The mean of turns played by the coach, before it has solved the game, through the game itself, once on the board. */
function played(name, rules) {
  const table = new Table(rules.game, { ruleSet: name, rules: { opening: 0 }, seed: 6 });
  const { party } = table;
  let sum = 0;
  let squares = 0;
  for (let turn = 0; turn < turnCount; turn++) {
    table.party = party;
    table.log.length = 0;
    while (table.state.play.turns.length === 0) table.send({ type: 'computer-move' });
    sum += table.state.play.turns[0].points;
    squares += table.state.play.turns[0].points ** 2;
  }
  const mean = sum / turnCount;
  return {
    computed: meanTurn(rules),
    played: mean,
    standardError: Math.sqrt((squares / turnCount - mean ** 2) / turnCount),
  };
}

const spread = (solves, key) => ({
  median: percentile(
    solves.map((solved) => solved[key]),
    0.5,
  ),
  slowest: Math.max(...solves.map((solved) => solved[key])),
});
const all = [...usual, ...house, ...strained];
const waits = (named) =>
  Object.fromEntries(
    Object.entries(named).map(([name, times]) => [
      name,
      { median: percentile(times, 0.5), p99: percentile(times, 0.99), slowest: Math.max(...times) },
    ]),
  );
report({
  ...solving,
  tapMs: waits(taps),
  adviceMs: waits(advice),
  matches: { farkle, blisters },
  ruleSets: all.length,
  endless: all.filter(({ aim }) => aim === 'endless').length,
  solveMs: spread(all, 'ms'),
  threadMs: spread(all, 'threadMs'),
  meanTurn: Object.fromEntries(Object.entries(named).map(([name, rules]) => [name, played(name, rules)])),
});
