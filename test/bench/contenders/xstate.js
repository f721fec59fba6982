import { assign, createActor, createMachine } from 'xstate';
import { ended, revealed, setUp } from './rules.js';

const reveal = assign(({ context, event }) => revealed(context, event.position));

const machine = createMachine({
  context: ({ input }) => setUp(input),
  initial: 'first',
  states: {
    first: {
      always: { guard: ({ context }) => context.phase === 'over', target: 'over' },
      on: { reveal: { actions: reveal, target: 'second' } },
    },
    second: { on: { reveal: { actions: reveal, target: 'review' } } },
    review: { on: { end: { actions: assign(({ context }) => ended(context)), target: 'first' } } },
    over: { type: 'final' },
  },
});

export function play({ board, turns }) {
  const actor = createActor(machine, { input: board }).start();
  for (const turn of turns) {
    actor.send({ type: 'reveal', position: turn[0] });
    actor.send({ type: 'reveal', position: turn[1] });
    actor.send({ type: 'end' });
  }
  return actor.getSnapshot().context.scores;
}
