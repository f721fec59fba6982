import type { ControllerEvent } from './events.js';
import type { Snapshot } from './snapshot.js';

/** What a listener listens to: every change, or one event. A room's `save` hears of a change first. */
type Topic = 'save' | 'change' | ControllerEvent;

interface Subscription {
  readonly topic: Topic;
  readonly listener: (snapshot: Snapshot) => void;
}

export interface Listeners {
  /** Returns the function that removes the subscription. */
  add(subscription: Subscription): () => void;
  has(topic: Topic): boolean;
  /** Calls the listeners of each topic in turn, after any calls that are already queued. */
  notify(topics: readonly Topic[], snapshot: Snapshot): void;
  /** Calls one listener at once. */
  notifyOne(subscription: Subscription, snapshot: Snapshot): void;
}

/** Listeners that may cause new snapshots, or throw, without disturbing each other. */
export function createListeners(onError: (error: unknown) => void): Listeners {
  const byTopic: Partial<Record<Topic, Set<Subscription>>> = {};
  const queue: [Subscription, Snapshot][] = [];
  const errors: unknown[] = [];
  let isFlushing = false;

  function subscriptionsTo(topic: Topic): Set<Subscription> {
    return (byTopic[topic] ??= new Set());
  }

  function call(subscription: Subscription, snapshot: Snapshot): void {
    const { topic, listener } = subscription;
    try {
      if (subscriptionsTo(topic).has(subscription)) listener(snapshot);
    } catch (error) {
      errors.push(error);
    }
  }

  function flush(): void {
    if (isFlushing) return;
    isFlushing = true;
    // The loop also visits the calls that a listener adds.
    for (const queued of queue) call(...queued);
    queue.length = 0;
    isFlushing = false;
    // Errors wait until every listener has been called, because `onError` may throw.
    for (const error of errors.splice(0)) onError(error);
  }

  return {
    add(subscription) {
      const subscriptions = subscriptionsTo(subscription.topic).add(subscription);
      return () => void subscriptions.delete(subscription);
    },
    has: (topic) => subscriptionsTo(topic).size > 0,
    notify(topics, snapshot) {
      for (const topic of topics) {
        for (const each of subscriptionsTo(topic)) queue.push([each, snapshot]);
      }
      flush();
    },
    notifyOne(subscription, snapshot) {
      if (isFlushing) call(subscription, snapshot);
      else queue.push([subscription, snapshot]);
      flush();
    },
  };
}
