import { describe, expect, it } from 'vitest';
import { RANKS } from '../../src/cards/index.js';
import { trickWinner } from '../../src/tricks/index.js';
import { expectRefusal } from '../support/expectations.js';

const SUECA = [...'23456qjk7a'];

describe('trickWinner', () => {
  it.each([
    ['the seven beats the king', 'ck c7 cq c2', undefined, 'c7'],
    ['another suit cannot win', 'c6 cq c2 oa', { trump: null }, 'cq'],
    ['nor beat the weakest lead', 'c2 oa', {}, 'c2'],
    ['the jack beats the queen', 'cq cj c6 oa', undefined, 'cj'],
    ['in the order RANKS the queen beats the jack', 'cj cq c6 oa', { order: RANKS }, 'cq'],
    ['the lowest trump beats an ace', 'ca c7 e2 ck', { trump: 'e' }, 'e2'],
    ['the highest trump wins', 'ca e2 e3 ck', { trump: 'e' }, 'e3'],
    ['a trump that nobody played changes nothing', 'c2 c3', { trump: 'e' }, 'c3'],
    ['a lone card wins', 'c2', {}, 'c2'],
    ['of identical cards the first wins', 'c2 ca ca', {}, 'ca'],
  ])('%s', (_, text, options, winner) => {
    const cards = text.split(' ');
    expect(trickWinner(cards, options)).toBe(cards.indexOf(winner));
  });

  it.each([
    ['no cards', [], undefined, 'cards'],
    ['a misspelt option', ['ca'], { trumps: 'e' }, '"trumps"'],
    ['a suit in words', ['ca'], { trump: 'spades' }, 'c, o, p, e'],
    ['a short order', ['ca'], { order: SUECA.slice(1) }, 'order'],
    ['an order with a repeat', ['ca'], { order: SUECA.with(0, 'a') }, /^order.* without "2"/],
    ['an order with a number', ['ca'], { order: SUECA.with(0, 2) }, 'strings'],
  ])('refuses %s', (_, cards, options, part) => {
    expectRefusal(() => trickWinner(cards, options), 'invalid-option', part);
  });

  it('refuses what is no card', () => {
    expectRefusal(() => trickWinner(['ca', 'c8']), 'invalid-card');
  });
});
