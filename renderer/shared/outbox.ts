import { signal } from '@preact/signals';
import { translate } from '../../rules/language.ts';
import type { AnyCommand, RequestTo, ResultOf, ServiceName } from '../../rules/topics.ts';
import type { Answer, Problem, ScreenMessage } from '../../rules/wire.ts';
import { commonTexts } from '../../texts/common/index.ts';
import { connected, onHostMessage, tellHost } from './connection.ts';
import { randomId } from './random-id.ts';
import { kept } from './storage.ts';
import { showProblem } from './toasts.tsx';

type CommandMessage = Extract<ScreenMessage, { type: 'command' }>;

const outOfTouch: Problem = { reason: 'out-of-touch', words: translate(commonTexts, (t) => t.notSent) };
const saved = kept<readonly CommandMessage[]>(`outbox${location.pathname}`, []);

/** Commands that the host has not answered, in the order they were made. They outlast a reload. */
export const unanswered = signal(saved.read());

const awaited = new Map<string, (answer: Answer<unknown>) => void>();

function setUnanswered(commands: readonly CommandMessage[]): void {
  unanswered.value = commands;
  saved.write(commands);
}

function answerTo<Result>(id: string): Promise<Answer<Result>> {
  return new Promise((resolve) => awaited.set(id, resolve as (answer: Answer<unknown>) => void));
}

function settle(id: string, answer: Answer<unknown>): void {
  const resolve = awaited.get(id);
  awaited.delete(id);
  const isCommand = unanswered.peek().some((command) => command.id === id);
  if (isCommand) setUnanswered(unanswered.peek().filter((command) => command.id !== id));
  if (resolve) resolve(answer);
  else if (isCommand && answer.problem) showProblem(answer.problem);
}

/** Sent now or never. */
function sendOnce<Result>(message: ScreenMessage & { id: string }): Promise<Answer<Result>> {
  if (!connected.peek()) return Promise.resolve({ problem: outOfTouch });
  tellHost(message);
  return answerTo(message.id);
}

function showingProblem<Result>(answer: Answer<Result>): Answer<Result> {
  if (answer.problem) showProblem(answer.problem);
  return answer;
}

onHostMessage((message) => {
  if (message.type === 'answer') settle(message.id, message);
  if (message.type === 'welcome') unanswered.peek().forEach(tellHost);
});

connected.subscribe((isConnected) => {
  if (isConnected) return;
  const resent = new Set(unanswered.peek().map(({ id }) => id));
  for (const id of [...awaited.keys()]) if (!resent.has(id)) settle(id, { problem: outOfTouch });
});

/** Sends a move until the host answers it. It counts once, and a refusal is shown. */
export function send(partyId: string, command: AnyCommand): Promise<Answer> {
  const message: CommandMessage = { type: 'command', id: randomId(), partyId, command };
  // A ring that came late would start or end some other round.
  if (command.type === 'ring') return sendOnce<never>(message).then(showingProblem);
  setUnanswered([...unanswered.peek(), message]);
  tellHost(message);
  return answerTo<never>(message.id).then(showingProblem);
}

/** Asks one of the host's services, and leaves any problem for the caller to show. */
export function askQuietly<Name extends ServiceName, Request extends RequestTo<Name>>(
  service: Name,
  request: Request,
): Promise<Answer<ResultOf<Name, Request>>> {
  return sendOnce({ type: 'request', id: randomId(), service, request });
}

export function ask<Name extends ServiceName, Request extends RequestTo<Name>>(
  service: Name,
  request: Request,
): Promise<Answer<ResultOf<Name, Request>>> {
  return askQuietly(service, request).then(showingProblem);
}
