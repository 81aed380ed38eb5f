import { App, twelve } from '../support/app.ts';
import { Client } from '../support/client.ts';
import { residentMb, timed } from './measures.ts';

function coachSays(host, isAwaited) {
  return new Promise((resolve) => {
    const hear = () => {
      if (!isAwaited(host.views.coach)) return;
      host.socket.off('text', hear);
      resolve();
    };
    host.socket.on('text', hear);
    hear();
  });
}

const isSolved = (coach) => coach && coach.basis !== 'solving';

/** A die is picked and put back, which is saved like any tap, until `isOver`. */
async function tap(host, isOver) {
  const times = [];
  while (!isOver(times)) {
    times.push(
      await timed(() =>
        host.play({ type: 'pick', step: host.room.step, slot: 0, picked: times.length % 2 === 0 }),
      ),
    );
    await new Promise((resume) => setTimeout(resume, 50));
  }
  return times;
}

/** From each throw or bank being answered as saved to its advice arriving, through a whole game. */
async function adviceTimes(host) {
  const times = [];
  while (host.room.phase !== 'finished') {
    await coachSays(host, (coach) => isSolved(coach) && coach.step === host.room.step);
    const [{ move, keep }] = host.views.coach.advice.options;
    const { step } = host.room;
    const command =
      move === 'bank'
        ? { type: 'bank', step, keep }
        : { type: 'throw', step, keep, takeOver: move === 'take-over' };
    await host.play(command);
    times.push(await timed(() => coachSays(host, (coach) => coach.step !== step)));
  }
  return times;
}

/** The real host, with the coach on from a new data folder. */
export async function onTheHost() {
  const app = await App.start({ args: ['--seed', '30'] });
  let host = await Client.connect(app.url);
  await host.watch('coach');
  const open = (game, count, rules = {}) => host.open(game, twelve.slice(0, count), { coach: true, rules });
  const start = performance.now();
  await open('farkle', 2);
  await host.play({ type: 'enter', step: host.room.step, slots: [1, 5, 2, 2, 3, 4] });
  const whileSolving = await tap(host, () => isSolved(host.views.coach));
  const [solveSeconds, solveMb] = [(performance.now() - start) / 1000, residentMb(app.process.pid)];
  const afterwards = await tap(host, ({ length }) => length === 200);

  host.close();
  await app.restart();
  const keptMs = await timed(async () => {
    host = await Client.connect(app.url);
    await host.watch('coach');
    await coachSays(host, isSolved);
  });
  const advice = { farkle2: await adviceTimes(host) };
  await open('farkle', 12, { piggyback: true, thirdBustPenalty: 500 });
  advice.farkle12Piggyback = await adviceTimes(host);
  await open('blisters', 5);
  const blistersSeconds =
    (await timed(() =>
      coachSays(host, (coach) => isSolved(coach) && coach.partyId === host.views.room.partyId),
    )) / 1000;
  advice.blisters5 = await adviceTimes(host);
  host.close();
  await app.close();
  return { solveSeconds, solveMb, keptMs, blistersSeconds, taps: { whileSolving, afterwards }, advice };
}
