import { expect, it } from 'vitest';
import { playSueca } from '../../docs/examples/sueca.js';
import { range } from '../support/games.js';

it("plays ten tricks of Sueca, whose teams' points add up to 120", () => {
  for (const seed of range(50)) {
    const { played, totals } = playSueca(seed);
    expect(played.tricks).toHaveLength(10);
    expect(totals[0] + totals[1]).toBe(120);
    expect(totals.slice(2)).toEqual(totals.slice(0, 2));
  }
});

it('plays the same round for a seed, with trumps named by the last card dealt', () => {
  expect(playSueca(1)).toEqual(playSueca(1));
  expect(playSueca(1).played.trump).toBe('c');
});
