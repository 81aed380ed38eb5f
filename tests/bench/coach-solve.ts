import { advise } from '../../rules/push-your-luck/coach/advice.ts';
import { emptyHand } from '../../rules/push-your-luck/hand.ts';

// Run in a new process for each set of rules, so that the time includes compiling the code.
const rules = JSON.parse(process.argv[2]);
const start = performance.now();
const before = process.cpuUsage();
// The hardest question: not yet on the board, two farkles running, and a whole game behind in the last round.
const { aim } = advise(rules, {
  hand: emptyHand,
  thrown: null,
  offer: null,
  minimum: Math.max(rules.opening, rules.minimumBank),
  penalty: rules.thirdBustPenalty,
  toLead: rules.target,
});
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ aim, ms: performance.now() - start, cpuMs: (user + system) / 1000 }));
