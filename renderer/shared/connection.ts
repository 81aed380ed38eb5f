import { signal } from '@preact/signals';
import ReconnectingWebSocket from 'partysocket/ws';
import type { HostMessage, ScreenMessage } from '../../rules/wire.ts';

const heartbeatMs = 2000;
/** A socket can stay open after its network has gone; only silence shows it. */
const missedBeatsAllowed = 2;

export const connected = signal(false);
/** Rises with each connection, so that a screen can tell what happened while it was away. */
export const connections = signal(0);

const listeners = new Set<(message: HostMessage) => void>();
const socket = new ReconnectingWebSocket(`ws://${location.host}/ws`, [], {
  maxEnqueuedMessages: 0,
  minReconnectionDelay: 200,
  maxReconnectionDelay: 1500,
  connectionTimeout: 4000,
});
let missedBeats = 0;

export function onHostMessage(listener: (message: HostMessage) => void): void {
  listeners.add(listener);
}

/** Dropped when out of touch: whoever needs it to arrive says it again on the next welcome. */
export function tellHost(message: ScreenMessage): void {
  if (connected.peek()) socket.send(JSON.stringify(message));
}

socket.addEventListener('message', ({ data }) => {
  missedBeats = 0;
  const message: HostMessage = JSON.parse(data);
  if (message.type === 'welcome') {
    if (message.build !== BUILD_ID) return location.reload();
    connected.value = true;
  }
  for (const listener of listeners) listener(message);
  if (message.type === 'welcome') connections.value++;
});

socket.addEventListener('close', () => {
  connected.value = false;
});

setInterval(() => {
  if (socket.readyState !== socket.OPEN) return;
  if (missedBeats++ < missedBeatsAllowed) return tellHost({ type: 'ping' });
  missedBeats = 0;
  connected.value = false;
  socket.reconnect();
}, heartbeatMs);
