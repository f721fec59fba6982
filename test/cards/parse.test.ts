import { describe, expect, it } from 'vitest';
import { parseCard, parseCards } from '../../src/cards/index.js';
import { expectRefusal } from '../support/expectations.js';

// prettier-ignore
const SPELLINGS = {
  pk: [
    'pk', 'PK', ' pk ', 'KP', 'K♣', '♣K', 'K♧', 'K♣\ufe0f', '♣\ufe0eK', 'K ♣', '♣ K', 'R♣', 'ＰＫ',
    'rei de paus', 'REI DE PAU', 'rei paus', 'King of Clubs', 'king of club', 'K de paus', 'rei♣',
    '\ufeffpk\r\n', 'rei\u00a0de\u2009\tpaus', 'rei\u200bde paus', 'p\u200dk\u200e', 'pk,', '"pk"',
    'o rei de paus', 'um rei de paus', 'the king of clubs', 'a king of clubs', '“pk”', '«pk»', '‘pk’',
    'o K♣', 'a K♣', 'rei p', 'p rei',
  ],
  oa: ['ás de ouros', 'a\u0301s de ouros', 'ÁS DE OUROS', 'as de ouro', 'AD', 'AO', 'A♢', 'ás ♦'],
  c3: ['terno de copas', 'três de copas', 'tres de copas', '3 de copas', '3H', '3♡', '3❤\ufe0f'],
  ea: ['AS', 'as', 'AE', 'A♤', 'ás de espadas', 'an ace of spades', 'a de espadas', 'a de e'],
  ck: ['ck', 'CK', 'KH'],
  cq: ['D♥', '♥D', 'rainha de copas', 'A dama de copas', 'uma dama de copas'],
  ej: ['V♠', 'conde de espadas'],
  e2: ['dois de espadas', 'deuce of spades'],
  e4: ['quatro de espadas'],
  e5: ['cinco de espadas'],
  e6: ['seis de espadas'],
  e7: ['bisca de espadas', 'manilha de espadas'],
};

describe('parseCard', () => {
  const rows = Object.entries(SPELLINGS).flatMap(([card, texts]) => texts.map((t) => [t, card]));
  it.each(rows)('reads %j as %s', (text, card) => {
    expect(parseCard(text)).toBe(card);
  });

  it.each(['KC', 'kc', 'K C', 'king of c'])('names both readings of %j', (text) => {
    const readings = ['"ck"', 'king of hearts', 'rei de copas', '"pk"', 'king of clubs'];
    expectRefusal(
      () => parseCard(text),
      'invalid-card',
      'ambiguous',
      'locale',
      `"${text}"`,
      ...readings,
    );
  });

  // prettier-ignore
  it.each([
    '8', 'c8', 'o9', 'c10', '10♥', '♥10', 'TS', '8C', 'oito de paus', 'nove de paus', 'dez de paus',
    'eight of clubs', 'nine of clubs', 'ten of clubs',
  ])('says that the deck has no %j', (text) => {
    expectRefusal(() => parseCard(text), 'invalid-card', 'no eights, nines or tens');
  });

  // prettier-ignore
  it.each([
    'zz', 'k', 'p', '♣', '♣♣', 'c1', 'c18', 'c81', 'pkk', 'HK', 'rei', 'rei de',
    'rei de nada', 'de', 'do', 'RP', 'ás', 'a\u0301s', 'constructor', 'K♣Q♥',
  ])('does not guess at %j', (text) => {
    expectRefusal(() => parseCard(text), 'invalid-card', 'Expected a card', `"${text}"`);
  });

  it.each(['', ' \n', 'ca o4'])('wants exactly one card, unlike %j', (text) => {
    expectRefusal(() => parseCard(text), 'invalid-card', 'one card');
  });

  it.each([undefined, null, 7, { length: 2 }])('wants text, unlike %j', (value) => {
    expectRefusal(() => parseCard(value), 'invalid-card', 'text');
  });
});

describe('parseCards', () => {
  it.each([
    'ca o4 p7',
    '{ca o4 p7}',
    '["ca","o4","p7"]',
    "('ca' | 'o4' / 'p7').",
    'ca, o4; p7',
    'ca,o4,p7,',
    'ca\no4\np7\n',
    '\ufeffca\r\no4\r\n\r\np7',
    'ca\ro4\u2028p7\u0085',
    'ca\to4\u00a0 p7',
    'ás de copas, quadra de ouros, sete de paus',
    'ace of hearts four of diamonds seven of clubs',
    'A ♥ 4 ♦ 7 ♣',
    '♥ A ♦ 4 ♣ 7',
    'AH quadra de ouros 7♣',
  ])('reads %j', (text) => {
    expect(parseCards(text)).toEqual(['ca', 'o4', 'p7']);
  });

  it('reads no cards from no text, and keeps repeats', () => {
    expect(parseCards(' {} ')).toEqual([]);
    expect(parseCards('ca ca')).toEqual(['ca', 'ca']);
  });

  it('tells the ace of spades from an ace that has a suit after it', () => {
    expect(parseCards('as ca as de copas as copas')).toEqual(['ea', 'ca', 'ca', 'ca']);
  });

  it('does not join words across a separator', () => {
    expectRefusal(() => parseCards('rei, de paus'), 'invalid-card', '"de"');
  });

  it('names the spelling that it cannot read', () => {
    expectRefusal(() => parseCards('ca, o4, rei de nada, p7'), 'invalid-card', '"rei de nada"');
    expectRefusal(() => parseCards('ca KC p7'), 'invalid-card', 'got the string "KC"');
    expectRefusal(() => parseCards('K C p7'), 'invalid-card', 'got the string "K C"');
    expectRefusal(() => parseCards('ca zz p7'), 'invalid-card', 'got the string "zz"');
  });

  it('reads 100,000 characters, and refuses more unread', () => {
    const text = 'ca, '.repeat(25_000);
    expect(parseCards(text)).toHaveLength(25_000);
    expectRefusal(() => parseCards(`${text} `), 'invalid-card', '100000');
  });

  it('refuses a word of over 32 characters without normalising it', () => {
    expect(parseCards('ca'.padEnd(32, '\u0301'))).toEqual(['ca']);
    expectRefusal(() => parseCards('ca'.padEnd(33, '\u0301')), 'invalid-card', '33 characters');
  });
});

describe('a list in words', () => {
  it.each([
    ['rei e dama de copas', 'ck cq'],
    ['7 e 2 de copas', 'c7 c2'],
    ['A e K de copas', 'ca ck'],
    ['quatro de ouros e a sena de paus', 'o4 p6'],
    ['ace and king of spades', 'ea ek'],
    ['ace, king, & queen of spades', 'ea ek eq'],
    ['o 7, o rei e a dama de paus', 'p7 pk pq'],
    ['rei, as e dama de copas', 'ck ca cq'],
    ['rei e dama de copas e 2 e 3 de paus', 'ck cq p2 p3'],
    ['rei de paus, e 7, e 2 de copas', 'pk c7 c2'],
    ['rei de paus e dama de copas', 'pk cq'],
    ['K♣ e Q♥', 'pk cq'],
    ['K♣ e a Q♥', 'pk cq'],
    ['K ♣ e Q ♥', 'pk cq'],
    ['"pk" e "cq"', 'pk cq'],
    ['the king of clubs and the queen of hearts', 'pk cq'],
    ['AS and king of hearts', 'ea ck'],
    ['AS e KH', 'ea ck'],
    ['KH e AS', 'ck ea'],
    ['the AS', 'ea'],
    ['o as de copas', 'ca'],
    ['o as e o rei de copas', 'ca ck'],
    ['7 e', 'e7'],
    ['e 7', 'e7'],
    ['o 7', 'o7'],
    ['7 e 2 o', 'e7 o2'],
    ['7 e ck', 'e7 ck'],
    ['K♣ 7 e', 'pk e7'],
    ['7 e, 2 de copas', 'e7 c2'],
  ])('reads %j as %s', (text, cards) => {
    expect(parseCards(text)).toEqual(cards.split(' '));
  });

  it.each([
    ['as e rei de copas', 'as'],
    ['o as', 'as'],
    ['O AS', 'AS'],
    ['um as', 'as'],
    ['o as, pk', 'as'],
    ['rei de paus e as', 'as'],
    ['o rei de paus e o as', 'as'],
    ['K e Q♥', 'K'],
    ['K e QH', 'K'],
    ['A K♥', 'A'],
    ['A K de copas', 'A'],
    ['A AS', 'A'],
    ['A rei♥', 'A'],
    ['a k♥', 'a'],
    ['rei e dama', 'rei'],
    ['rei dama e 7 de copas', 'rei'],
    ['rei, dama de copas', 'rei'],
    ['rei; e dama de copas', 'rei'],
    ['rei de paus e dama', 'dama'],
    ['rei de paus e 7', '7'],
    ['rei de paus e', 'e'],
    ['rei e\ndama de copas', 'e'],
    ['rei de paus o', 'o'],
    ['o e rei de paus', 'o'],
    ['o rei', 'rei'],
    ['7 e 2, 3 e 4 de copas', '2'],
    ['8 e 9 de copas', '8'],
  ])('refuses %j, and names %j', (text, word) => {
    expectRefusal(() => parseCards(text), 'invalid-card', `got the string "${word}"`);
  });
});

describe('a locale', () => {
  it.each([
    ['en', '2C 7S QC', 'p2 e7 pq'],
    ['en', 'CK HK DA SA, K C', 'pk ck oa ea pk'],
    ['en', 'rei de copas, D♥', 'ck cq'],
    ['pt', '2C CK KP EA 7O', 'c2 ck pk ea o7'],
    ['pt', 'king of clubs, as e rei de copas', 'pk ca ck'],
  ])('%s reads %j as %s', (locale, text, cards) => {
    expect(parseCards(text, locale)).toEqual(cards.split(' '));
  });

  it.each([
    ['en', 'pk'],
    ['en', 'KO'],
    ['pt', 'KH'],
    ['pt', 'AS'],
  ])("%s refuses the other language's %j", (locale, text) => {
    expectRefusal(() => parseCard(text, locale), 'invalid-card');
  });

  it.each(['fr', 'EN', null])('cannot be %j', (locale) => {
    expectRefusal(() => parseCard('pk', locale), 'invalid-option', 'locale');
  });

  it('is not mistaken for the index that map and flatMap pass', () => {
    expect(['CK', 'KH'].map(parseCard)).toEqual(['ck', 'ck']);
    expect(['ca o4', 'p7'].flatMap(parseCards)).toEqual(['ca', 'o4', 'p7']);
  });
});
