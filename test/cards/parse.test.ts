import { describe, expect, it } from 'vitest';
import { parseCard, parseCards } from '../../src/cards/index.js';
import { expectRefusal } from '../support/expectations.js';

// prettier-ignore
const SPELLINGS = {
  pk: [
    'pk', 'PK', ' pk ', 'KP', 'K♣', '♣K', 'K♧', 'K♣\ufe0f', '♣\ufe0eK', 'K ♣', '♣ K', 'R♣', 'ＰＫ',
    'rei de paus', 'REI DE PAU', 'rei paus', 'King of Clubs', 'king of club', 'K de paus', 'rei♣',
    '\ufeffpk\r\n', 'rei\u00a0de\u2009\tpaus', 'rei\u200bde paus', 'p\u200dk\u200e', 'pk,', '"pk"',
  ],
  oa: ['ás de ouros', 'a\u0301s de ouros', 'ÁS DE OUROS', 'as de ouro', 'AD', 'AO', 'A♢', 'ás ♦'],
  c3: ['terno de copas', 'três de copas', 'tres de copas', '3 de copas', '3H', '3♡', '3❤\ufe0f'],
  ea: ['AS', 'as', 'AE', 'A♤', 'ás de espadas'],
  ck: ['ck', 'CK', 'KH'],
  cq: ['D♥', '♥D', 'rainha de copas'],
  ej: ['V♠'],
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
    expectRefusal(() => parseCard(text), 'invalid-card', 'ambiguous', `"${text}"`, ...readings);
  });

  // prettier-ignore
  it.each([
    'c8', 'o9', 'c10', '10♥', '♥10', 'TS', '8C', 'oito de paus', 'nove de paus', 'dez de paus',
    'eight of clubs', 'nine of clubs', 'ten of clubs',
  ])('says that the deck has no %j', (text) => {
    expectRefusal(() => parseCard(text), 'invalid-card', 'no eights, nines or tens');
  });

  // prettier-ignore
  it.each([
    'zz', 'k', 'p', '♣', '♣♣', 'c1', 'c18', 'c81', '8', 'pkk', 'HK', 'rei', 'rei de',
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
    expectRefusal(() => parseCards('rei, de paus'), 'invalid-card', '"rei"');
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
