import { expect, it, vi } from 'vitest';
import { createController } from '../../src/controller/index.js';
import { running, SOLO, useFakeTime, wait } from '../support/controllers.js';
import { expectRefusal } from '../support/expectations.js';
import { flip, fresh, inEachPhase } from '../support/games.js';

useFakeTime();

/** Each event from now on, with the step of its snapshot. */
function eventsOf({ on }) {
  const events = [];
  for (const event of ['end', 'skip', 'miss', 'pair', 'flip']) {
    on(event, ({ step }) => events.push(`${event} ${step}`));
  }
  return events;
}

it('each card is a flip, a second one is a pair or a miss too, and the end follows its review', () => {
  const controller = running(SOLO);
  const events = eventsOf(controller);
  [0, 1, 3, 0, 1, 4, 2, 5].forEach(controller.flip);
  expect(events.join()).toBe(
    'flip 1,flip 2,miss 2,flip 4,flip 5,pair 5,flip 7,flip 8,pair 8,flip 10,flip 11,pair 11',
  );
  wait(1000);
  expect(events.slice(12)).toEqual(['end 12']);
});

it('a near miss is a miss, whose points are pending', () => {
  const [{ flip, on }, listener] = [running(), vi.fn()];
  on('miss', listener);
  [0, 2].forEach(flip);
  expect(listener.mock.calls).toMatchObject([[{ pending: { kind: 'suit', points: 30 } }]]);
});

it("a bot's cards are flips, and a skip can end the game", () => {
  const bot = ({ legalMoves }) => legalMoves[0];
  const events = eventsOf(running(fresh({ turnsPerPlayer: 1 }), { bots: [bot], turnMs: 5 }));
  vi.runAllTimers();
  expect(events).toEqual(['flip 1', 'flip 2', 'pair 2', 'skip 4', 'end 4']);
});

it('a load, a pause, a preview, a subscription and a new setting cause none', () => {
  const controller = running(fresh(), { previewMs: 10 });
  const events = eventsOf(controller);
  wait(10);
  for (const game of Object.values(inEachPhase())) {
    controller.load(game);
    controller.pause();
    controller.resume();
    controller.subscribe(() => {});
    controller.configure({ bots: [() => 0] });
  }
  expect(events).toEqual([]);
});

it('keep their order when a listener makes a move', () => {
  const controller = running();
  controller.on('flip', ({ step }) => step === 1 && controller.flip(1));
  controller.on('flip', ({ step }) => step === 2 && controller.load(fresh()));
  const events = eventsOf(controller);
  controller.flip(0);
  expect(events).toEqual(['flip 1', 'flip 2', 'pair 2']);
});

it('listening does not start the clock, and can be stopped', () => {
  const [{ on, flip: show }, listener] = [createController(flip(fresh(), 0)), vi.fn()];
  on('flip', listener)();
  on('pair', listener);
  show(1);
  expect([listener.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

it("a listener's error goes to onError, and stops no other listener", () => {
  const onError = vi.fn();
  const controller = running(fresh(), { onError });
  controller.on('flip', () => JSON.parse('{'));
  const events = eventsOf(controller);
  controller.flip(0);
  expect([events, onError.mock.calls]).toMatchObject([['flip 1'], [[{ name: 'SyntaxError' }]]]);
});

it('an unknown event, or a listener that is no function, is refused', () => {
  const { on } = running();
  expectRefusal(() => on('change', () => {}), 'invalid-option', 'flip, pair, miss, skip, end');
  expectRefusal(() => on('flip'), 'invalid-option', 'listener');
});

it('in a flip, a pair or a miss, last and scores are still those of the turn before', () => {
  const { flip, on } = running();
  const heard = [];
  for (const event of ['flip', 'pair', 'miss']) {
    on(event, ({ last, scores }) => heard.push([last?.kind, scores]));
  }
  for (const turn of [
    [0, 2],
    [0, 1],
  ]) {
    turn.forEach(flip);
    wait(1000);
  }
  expect(heard).toEqual([
    ...Array(3).fill([undefined, [0, 0]]),
    ...Array(3).fill(['suit', [30, 0]]),
  ]);
});
