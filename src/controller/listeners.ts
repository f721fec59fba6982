import type { ControllerEvent } from './events.js';
import type { Snapshot } from './snapshot.js';

/** What a listener listens to: every change, or one event. */
type Topic = 'change' | ControllerEvent;

interface Subscription {
  readonly topic: Topic;
  readonly listener: (snapshot: Snapshot) => void;
}

export interface Listeners {
  /** Returns the function that removes the subscription. */
  readonly add: (subscription: Subscription) => () => void;
  readonly has: (topic: Topic) => boolean;
  /** Within a `batch`, queues a call of the listeners of each topic in turn. */
  readonly enqueue: (topics: readonly Topic[], snapshot: Snapshot) => void;
  /** Calls one listener at once. */
  readonly notifyOne: (subscription: Subscription, snapshot: Snapshot) => void;
  /** Runs a task at once, as a listener runs: the calls that it queues wait until it has ended. */
  readonly batch: (task: () => void) => void;
  /** Gives an error to `onError`, after any calls that are already queued. */
  readonly report: (error: unknown) => void;
}

/** Listeners that may cause new snapshots, or throw, without disturbing each other. */
export function createListeners(onError: (error: unknown) => void): Listeners {
  const byTopic: Partial<Record<Topic, Set<Subscription>>> = {};
  const queue: (() => void)[] = [];
  const errors: unknown[] = [];
  let isFlushing = false;

  function subscriptionsTo(topic: Topic): Set<Subscription> {
    return (byTopic[topic] ??= new Set());
  }

  function call(subscription: Subscription, snapshot: Snapshot): void {
    const { topic, listener } = subscription;
    if (subscriptionsTo(topic).has(subscription)) listener(snapshot);
  }

  function attempt(task: () => void): void {
    try {
      task();
    } catch (error) {
      errors.push(error);
    }
  }

  function batch(task: () => void): void {
    if (isFlushing) return attempt(task);
    isFlushing = true;
    attempt(task);
    // The loop also visits the calls that a listener adds.
    for (const queued of queue) attempt(queued);
    queue.length = 0;
    isFlushing = false;
    // Errors wait until every listener has been called, because `onError` may throw.
    for (const error of errors.splice(0)) onError(error);
  }

  function enqueue(topics: readonly Topic[], snapshot: Snapshot): void {
    for (const topic of topics) {
      for (const each of subscriptionsTo(topic)) queue.push(() => call(each, snapshot));
    }
  }

  return {
    add(subscription) {
      const subscriptions = subscriptionsTo(subscription.topic).add(subscription);
      return () => void subscriptions.delete(subscription);
    },
    has: (topic) => subscriptionsTo(topic).size > 0,
    enqueue,
    notifyOne: (subscription, snapshot) => batch(() => call(subscription, snapshot)),
    batch,
    report: (error) => batch(() => errors.push(error)),
  };
}
