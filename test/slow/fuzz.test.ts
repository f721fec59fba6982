import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { GameError } from '../../src/index.js';
import { ANY_CARD, edited, expectRefusal, pathsOf } from '../support/expectations.js';
import { CALLS } from './calls.js';

const plain = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSet: true,
  withSparseArray: true,
  withTypedArray: true,
  withUnicodeString: true,
  maxDepth: 2,
});
const cyclic = fc.tuple(fc.oneof(fc.array(plain), fc.object()), fc.nat(2)).map(([value, key]) => {
  return Object.assign(value, { [key]: value });
});
const odd = fc.constantFrom(Symbol('odd'), () => Symbol('odd'), Array(2 ** 32 - 1), -0, 1n, null);
const anything = fc.oneof(plain, plain, cyclic, odd, fc.integer({ min: -1, max: 13 }));

/** An answer must be of the right kind, and a refusal must be a GameError that shows no card. */
function expectAnswerOrRefusal({ call, isAnswer }, values, mayQuote) {
  let answer;
  try {
    answer = call(...values);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    // A message may echo the bad value. The ambiguous spelling `7c` is answered with two cards.
    if (!mayQuote) expect(error.message).not.toMatch(ANY_CARD);
    return;
  }
  expect(isAnswer(answer)).toBe(true);
}

it('the fuzz covers every function of every entry', async () => {
  const folders = Object.keys(manifest.exports).filter((entry) => !entry.endsWith('.json'));
  const entries = await Promise.all(
    folders.map((folder) => import(/* @vite-ignore */ `../../src/${folder}/index.ts`)),
  );
  const functions = entries
    .flatMap(Object.entries)
    .filter(([, value]) => typeof value === 'function' && value !== GameError);
  expect(Object.keys(CALLS)).toEqual(expect.arrayContaining(functions.map(([name]) => name)));
});

describe.each(Object.entries(CALLS))('%s', (_, subject) => {
  const { call, values, isAnswer, takesState, showsCards } = subject;
  const quotes = (value) => showsCards || (typeof value === 'string' && ANY_CARD.test(value));

  it('answers its sample call', () => {
    expect(isAnswer(call(...values))).toBe(true);
  });

  const free = [...values.keys()].slice(takesState ? 1 : 0);
  it.each(free)('answers or refuses anything as argument %d, or within it', (index) => {
    const places = fc.oneof(fc.constant(''), fc.constantFrom('', ...pathsOf(values[index])));
    fc.assert(
      fc.property(anything, places, (value, path) => {
        const argument = path ? edited(values[index], path, value) : value;
        const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
        // Breaking one card of a board or a hand can get that card's twin named.
        const mayQuote = [value, ...keys].some(quotes) || /^(board|hands|deck|stock)\./.test(path);
        expectAnswerOrRefusal(subject, values.with(index, argument), mayQuote && !subject.secret);
      }),
    );
  });

  if (!takesState) return;

  it("refuses anything else in the state's place", () => {
    fc.assert(
      fc.property(anything, (value) => {
        const message = expectRefusal(() => call(...values.with(0, value)), 'invalid-state');
        expect(message).not.toMatch(ANY_CARD);
      }),
    );
  });

  it('throws no raw error on a state that is damaged anywhere', () => {
    fc.assert(
      fc.property(anything, fc.constantFrom(...pathsOf(values[0])), (value, path) => {
        const damaged = values.with(0, edited(values[0], path, value));
        expectAnswerOrRefusal({ call, isAnswer: () => true }, damaged, showsCards);
      }),
    );
  });
});
