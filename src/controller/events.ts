import type { View } from '../game/view.js';

/**
 * Something that happened in play. A load, a pause, a preview and a subscription cause no event.
 *
 * - `flip`: a person or a bot showed a card.
 * - `pair`: the second card made a pair. It follows that card's `flip` at once.
 * - `miss`: the second card made no pair. For a near miss, `pending` has the points.
 * - `skip`: a turn ran out of time.
 * - `end`: play ended the game.
 *
 * In a `flip`, `pair` or `miss` event the turn has not ended, so the snapshot's `last` and `scores`
 * are still those of the turn before.
 *
 * @group Running a game
 */
export type ControllerEvent = 'flip' | 'pair' | 'miss' | 'skip' | 'end';

export const EVENTS: readonly ControllerEvent[] = ['flip', 'pair', 'miss', 'skip', 'end'];

/** The events of the move that led to this view. */
export function eventsOf({ phase, pending, last, result }: View): ControllerEvent[] {
  if (phase === 'second') return ['flip'];
  if (pending) return ['flip', pending.kind === 'pair' ? 'pair' : 'miss'];
  const events: ControllerEvent[] = last?.skipped ? ['skip'] : [];
  return result ? [...events, 'end'] : events;
}
