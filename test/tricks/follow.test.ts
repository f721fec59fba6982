import { describe, expect, it } from 'vitest';
import { createTable, legalCards, playCard, startRound } from '../../src/tricks/index.js';
import { expectRefusal } from '../support/expectations.js';
import { HANDS, playCards, withStock } from '../support/tables.js';

const start = () => startRound(createTable(), { hands: HANDS });

describe('following suit', () => {
  it('does not bind the leader, nor a seat without the suit led', () => {
    expect(legalCards(start())).toEqual(['ck', 'o2']);
    expect(legalCards(playCards(start(), 'ck c7 cq'))).toEqual(['e2', 'o4']);
  });

  it('binds a seat that has the suit led', () => {
    const table = playCards(start(), 'ck');
    expect(legalCards(table)).toEqual(['c7']);
    expectRefusal(() => playCard(table, 'ea'), 'must-follow-suit', '"c"', '"ea"');
  });

  it('under after-stock, binds only once the stock is empty', () => {
    const table = playCards(withStock(), 'ck e7 ca');
    expectRefusal(() => playCards(withStock({ stock: [] }), 'ck e7'), 'must-follow-suit');
    expect(table.stock).toEqual([]);
    expect(legalCards(table)).toEqual(['c7', 'c2']);
    const led = playCards(withStock({ stock: ['ca', 'p2'] }), 'ck e7 ca');
    expectRefusal(() => playCard(led, 'p2'), 'must-follow-suit');
  });

  it('under never, does not bind, and under always, binds even with a stock', () => {
    expect(legalCards(playCards(withStock({ follow: 'never', stock: [] }), 'ck'))).toEqual([
      'c7',
      'e7',
    ]);
    expect(legalCards(playCards(withStock({ follow: 'always' }), 'ck'))).toEqual(['c7']);
  });
});
