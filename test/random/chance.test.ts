import { afterEach, describe, expect, it, vi } from 'vitest';
import { shuffle } from '../../src/cards/index.js';
import { createGame } from '../../src/index.js';
import { expectRefusal } from '../support/expectations.js';
import { range } from '../support/games.js';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('an Rng', () => {
  it.each([1, NaN, -0.1, undefined, null, '0.5', 0n])('that returns %s is refused', (value) => {
    expectRefusal(() => createGame({ rng: () => value }), 'invalid-rng');
  });

  it('is checked on every draw', () => {
    let calls = 0;
    expectRefusal(() => createGame({ rng: () => (++calls === 15 ? 1 : 0.5) }), 'invalid-rng');
  });

  it('must be a function', () => {
    expectRefusal(() => createGame({ rng: 0.5 }), 'invalid-option', 'rng');
  });
});

describe('with neither a seed nor an Rng', () => {
  it('deals differently within one millisecond', () => {
    vi.spyOn(Date, 'now').mockReturnValue(0);
    expect(new Set(range(5).map(() => createGame().board.join())).size).toBe(5);
  });

  it('draws from crypto.getRandomValues', () => {
    vi.stubGlobal('crypto', { getRandomValues: (words) => words.fill(2 ** 32 - 1) });
    expect(createGame()).toEqual(createGame({ rng: () => 1 - 2 ** -53 }));
  });

  it('asks for new words as often as a long shuffle needs them', () => {
    let calls = 0;
    vi.stubGlobal('crypto', { getRandomValues: (words) => words.fill(calls++ ? 0 : 2 ** 32 - 1) });
    const shuffled = shuffle(range(1000));
    // The highest draw takes the last item, and the lowest leaves an item where it is.
    expect(shuffled[0]).toBe(999);
    expect(shuffled.slice(500, 999)).toEqual(range(999).slice(500));
  });

  it.each([undefined, {}])('falls back on Math.random where crypto is %j', (crypto) => {
    vi.stubGlobal('crypto', crypto);
    vi.spyOn(Math, 'random').mockReturnValue(0.3);
    expect(createGame()).toEqual(createGame({ rng: () => 0.3 }));
  });
});
