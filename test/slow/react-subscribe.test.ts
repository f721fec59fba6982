// @vitest-environment happy-dom
import { act, createElement, Fragment, StrictMode, useEffect, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, it, vi } from 'vitest';
import { createController } from '../../src/controller/index.js';
import { useFakePage } from '../support/dom.js';
import { fresh } from '../support/games.js';

useFakePage();

it.each([
  ['', Fragment],
  [', under StrictMode', StrictMode],
])('plays with an inline subscribe, and runs an effect on last once a turn%s', (_, Mode) => {
  const controller = createController(fresh(), { turnMs: 60_000 });
  const effects = [];
  function Scores() {
    const { last, scores } = useSyncExternalStore(
      (listener) => controller.subscribe(listener),
      controller.getSnapshot,
    );
    useEffect(() => void (last && effects.push(last.kind)), [last]);
    return scores.join();
  }
  const page = document.createElement('main');
  const root = createRoot(page);
  act(() => root.render(createElement(Mode, null, createElement(Scores))));
  for (const position of [0, 6, 0, 1, 2]) {
    act(() => void controller.flip(position));
    act(() => void vi.advanceTimersByTime(1000));
  }
  expect([page.textContent, effects]).toEqual(['0,50', ['none', 'pair']]);
  act(() => root.unmount());
  vi.advanceTimersByTime(0);
  expect(vi.getTimerCount()).toBe(0);
});
