import { describe, expect, it } from 'vitest';
import * as cards from '../../src/cards/index.js';
import { expectFrozenJson, expectRefusal } from '../support/expectations.js';

const { cardColor, cardLabel, cardName, DECK, DECK_BY_SUIT, FIGURE_DECK, isCard, RANKS, SUITS } =
  cards;

describe('the deck', () => {
  it('has four suits of ten ranks, each from the ace down', () => {
    expect(SUITS.join(' ')).toBe('c o p e');
    expect(RANKS.join(' ')).toBe('2 3 4 5 6 j q k 7 a');
    expect(DECK_BY_SUIT.map((suit) => suit.join(' '))).toEqual([
      'ca c7 ck cq cj c6 c5 c4 c3 c2',
      'oa o7 ok oq oj o6 o5 o4 o3 o2',
      'pa p7 pk pq pj p6 p5 p4 p3 p2',
      'ea e7 ek eq ej e6 e5 e4 e3 e2',
    ]);
    expect(DECK).toEqual(DECK_BY_SUIT.flat());
  });

  it('has its 16 figures in the same order', () => {
    expect(FIGURE_DECK).toEqual(DECK.filter((card) => /[ajqk]$/.test(card)));
  });

  it('is frozen', () => {
    for (const list of [SUITS, RANKS, DECK, DECK_BY_SUIT, FIGURE_DECK]) expectFrozenJson(list);
  });
});

describe('a card', () => {
  it('is its suit, then its rank', () => {
    expect(DECK.map((card) => cards.suitOf(card) + cards.rankOf(card))).toEqual(DECK);
    expect(DECK.filter(isCard)).toEqual(DECK);
  });

  it('is red in copas and ouros', () => {
    expect(['c2', 'ok', 'p7', 'ea'].map(cardColor)).toEqual(['red', 'red', 'black', 'black']);
  });

  it('has a label', () => {
    expect(['c2', 'oq', 'pk', 'ea'].map(cardLabel)).toEqual(['2♥', 'Q♦', 'K♣', 'A♠']);
  });

  it.each([
    ['c2', 'two of hearts', 'duque de copas'],
    ['o3', 'three of diamonds', 'terno de ouros'],
    ['p4', 'four of clubs', 'quadra de paus'],
    ['e5', 'five of spades', 'quina de espadas'],
    ['c6', 'six of hearts', 'sena de copas'],
    ['oj', 'jack of diamonds', 'valete de ouros'],
    ['pq', 'queen of clubs', 'dama de paus'],
    ['ek', 'king of spades', 'rei de espadas'],
    ['c7', 'seven of hearts', 'sete de copas'],
    ['oa', 'ace of diamonds', 'ás de ouros'],
  ])('%s is the %s, or %s', (card, english, portuguese) => {
    expect(cardName(card)).toBe(english);
    expect(cardName(card, 'en')).toBe(english);
    expect(cardName(card, 'pt')).toBe(portuguese);
  });

  it('has an English name when cardName is passed to map', () => {
    expect(['ca', 'pk'].map(cardName)).toEqual(['ace of hearts', 'king of clubs']);
  });

  it.each(['fr', 'PT', 'constructor', null])('has no name in the locale %s', (locale) => {
    expectRefusal(() => cardName('ca', locale), 'invalid-option', 'locale', 'en, pt');
  });

  it.each(['PK', 'kp', 'c8', 'xk', 'pk ', 'p', '', null, 7, { 0: 'p', 1: 'k', length: 2 }])(
    'is not %j',
    (value) => {
      expect(isCard(value)).toBe(false);
      for (const name of ['suitOf', 'rankOf', 'cardColor', 'cardLabel', 'cardName']) {
        expectRefusal(() => cards[name](value), 'invalid-card', 'parseCard');
      }
    },
  );
});
