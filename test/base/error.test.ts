import { describe, expect, it } from 'vitest';
import { createGame, GameError, reveal } from '../../src/index.js';
import { ANY_CARD, expectRefusal } from '../support/expectations.js';
import { fresh } from '../support/games.js';

describe('GameError', () => {
  it('is an Error with a name, a code and a message', () => {
    const error = new GameError('game-over', 'Too late.');
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject({ name: 'GameError', code: 'game-over', message: 'Too late.' });
  });

  it.each([null, undefined, 'text', new Error('other'), { code: 'game-over' }])(
    'does not claim %s',
    (value) => {
      expect(value instanceof GameError).toBe(false);
    },
  );

  it('can be extended, without its subclass claiming every GameError', () => {
    class Mine extends GameError {}
    expect(new Mine('game-over', '')).toBeInstanceOf(GameError);
    expect(new Mine('game-over', '')).toBeInstanceOf(Mine);
    expect(new GameError('game-over', '')).not.toBeInstanceOf(Mine);
  });
});

describe('a message', () => {
  it.each([
    ['a fraction', 1.5, '1.5'],
    ['NaN', NaN, 'NaN'],
    ['a boolean', true, 'true'],
    ['null', null, 'null'],
    ['a short string', '2', 'the string "2"'],
    ['a string of 32 characters', 'x'.repeat(32), `the string "${'x'.repeat(32)}"`],
    ['a longer string', 'x'.repeat(33), 'a string of 33 characters'],
    ['a bigint', 2n, 'a bigint'],
    ['a symbol', Symbol('s'), 'a symbol'],
    ['a function', () => 2, 'a function'],
    ['an array', [2], 'an array of 1'],
    ['an object', Object.create(null), 'an object'],
  ])('names the value received when it is %s', (_, players, said) => {
    expectRefusal(() => createGame({ players }), 'invalid-option', `got ${said}.`);
  });

  it.each(['\u001b[2J', '\u009b2J', 'a\nb', '\u202eab'])(
    'does not pass on controls: %j',
    (text) => {
      expect(expectRefusal(() => reveal(fresh(), text), 'invalid-position')).not.toContain(text);
    },
  );

  it('does not quote a state or a board that was passed as text', () => {
    const { board } = fresh();
    for (const text of [JSON.stringify({ board }), JSON.stringify(board.slice(0, 4)), `${board}`]) {
      expect(expectRefusal(() => reveal(fresh(), text), 'invalid-position')).not.toMatch(ANY_CARD);
    }
  });
});
