import { describe, expect, it } from 'vitest';
import { createTable, legalCards, playCard, startRound } from '../../src/tricks/index.js';
import { expectRefusal } from '../support/expectations.js';
import { HANDS, playCards } from '../support/tables.js';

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
});
