import { cardImage } from 'memoria-de-baralho/cards';
import { afterEach, beforeEach, expect, vi } from 'vitest';

/** Gives each test fake timers, and fails it if the framework complains. */
export function useFakePage() {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
    vi.spyOn(console, 'error');
    vi.spyOn(console, 'warn');
  });
  afterEach(() => {
    const complaints = [...console.error.mock.calls, ...console.warn.mock.calls];
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.useRealTimers();
    expect(complaints).toEqual([]);
  });
}

export const BACK = [cardImage(null), 'face down'];

/** What a recipe has drawn. */
export function screenOf(page) {
  const buttons = () => [...page.querySelectorAll('button')];
  return {
    buttons,
    /** The names of the cards that are up. */
    faces: () =>
      [...page.querySelectorAll('div button')]
        .map((button) => button.querySelector('img')?.alt ?? button.textContent)
        .filter((name) => name !== 'face down'),
    labels: () => buttons().map((button) => button.getAttribute('aria-label')),
    images: () =>
      [...page.querySelectorAll('img')].map((image) => [image.getAttribute('src'), image.alt]),
    status: () => page.querySelector('output').textContent,
    columns: () =>
      page
        .querySelector('div')
        .getAttribute('style')
        .match(/repeat\((\d+)/)[1],
  };
}
