import type { Referee } from './referee.ts';

/** Makes the moves that a game asks for (ghosts, computer players, a demo), each after its pause. */
export function startAutoPlayer(referee: Referee): () => void {
  const timers = new Map<string, NodeJS.Timeout>();

  const keepOnly = (keys: ReadonlySet<string>): void => {
    for (const [key, timer] of timers) {
      if (keys.has(key)) continue;
      clearTimeout(timer);
      timers.delete(key);
    }
  };

  const plan = (): void => {
    const { party } = referee;
    const due = new Set<string>();
    for (const { key, delayMs, from = Date.now(), command } of party?.game.autoMoves(
      party.state,
      party.demo,
    ) ?? []) {
      const partyId = party?.id ?? '';
      const name = `${partyId}/${key}`;
      due.add(name);
      if (timers.has(name)) continue;
      timers.set(
        name,
        setTimeout(
          () => void referee.send({ partyId, command, source: 'app' }),
          Math.max(0, from + delayMs - Date.now()),
        ),
      );
    }
    keepOnly(due);
  };

  const stopListening = referee.changes.listen(plan);
  plan();
  return () => {
    stopListening();
    keepOnly(new Set());
  };
}
