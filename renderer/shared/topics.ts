import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { PartyView } from '../../rules/wire.ts';
import { onHostMessage, tellHost } from './connection.ts';

interface Topic {
  /** Undefined until the host has answered. */
  readonly view: Signal<unknown>;
  watchers: number;
}

const topics = new Map<string, Topic>();

function topicNamed(name: string): Topic {
  const topic = topics.get(name) ?? { view: signal<unknown>(undefined), watchers: 0 };
  topics.set(name, topic);
  return topic;
}

function watch(name: string): () => void {
  const topic = topicNamed(name);
  if (topic.watchers++ === 0) tellHost({ type: 'watch', topic: name });
  return () => {
    if (--topic.watchers > 0) return;
    tellHost({ type: 'unwatch', topic: name });
    topic.view.value = undefined;
  };
}

onHostMessage((message) => {
  if (message.type === 'view') {
    const topic = topicNamed(message.topic);
    if (topic.watchers > 0) topic.view.value = message.view;
  }
  if (message.type !== 'welcome') return;
  for (const [name, { watchers }] of topics) {
    if (watchers > 0) tellHost({ type: 'watch', topic: name });
  }
});

/** A view that is kept up to date for as long as the page is open. */
export function watchTopic<View>(name: string): ReadonlySignal<View | undefined> {
  watch(name);
  return topicNamed(name).view as Signal<View | undefined>;
}

/** A view that is kept up to date while the component shows. */
export function useTopic<View>(name: string): View | undefined {
  useLayoutEffect(() => watch(name), [name]);
  return topicNamed(name).view.value as View | undefined;
}

type PartyTopic = 'room' | 'history' | 'fairness' | `table/${number}` | `guest/${number}`;

/** One of the party's views; null when no party is open. */
export function useParty<View = unknown>(topic: PartyTopic): PartyView<View> | null | undefined {
  return useTopic(topic);
}
