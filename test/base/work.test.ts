import { expect, it, vi } from 'vitest';
import { runAtOnce, runInSlices, shared } from '../../src/base/work.js';
import { useFakeTime } from '../support/controllers.js';

useFakeTime();

function* work() {
  yield;
  yield 0.5;
  yield 1;
  return { isDone: true };
}

it('does each step of shared work once, whoever goes on with it', () => {
  const [goOn, onProgress] = [shared(work), vi.fn()];
  const first = goOn();
  expect([first.next().value, first.next().value]).toEqual([undefined, 0.5]);
  const outcome = runAtOnce(goOn(), onProgress);
  expect(runAtOnce(first, onProgress)).toBe(outcome);
  expect([outcome, onProgress.mock.calls]).toEqual([{ isDone: true }, [[1]]]);
});

it('starts shared work again if it has thrown, as when memory ran out', () => {
  const start = vi.fn(work).mockImplementationOnce(function* () {
    yield;
    throw new RangeError('No memory.');
  });
  const [goOn, onProgress] = [shared(start), vi.fn()];
  expect(() => runAtOnce(goOn(), onProgress)).toThrow('No memory.');
  expect(runAtOnce(goOn(), onProgress)).toEqual({ isDone: true });
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
});

it('waits for a timer after each 8 ms of work', async () => {
  function* slowWork() {
    for (let step = 1; step <= 5; step++) {
      vi.setSystemTime(Date.now() + 4);
      yield step / 5;
      yield;
    }
  }
  const fractions = [];
  const done = runInSlices(slowWork(), (fraction) => fractions.push(fraction));
  expect(fractions).toEqual([0.2, 0.4]);
  vi.runOnlyPendingTimers();
  await null;
  expect(fractions).toEqual([0.2, 0.4, 0.6, 0.8]);
  vi.runOnlyPendingTimers();
  await done;
  expect(fractions.at(-1)).toBe(1);
});
