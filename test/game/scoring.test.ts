import { describe, expect, it } from 'vitest';
import { scoreCards } from '../../src/index.js';
import { expectRefusal } from '../support/expectations.js';

describe('scoreCards', () => {
  it('takes any part of the points', () => {
    expect(scoreCards('c2', 'c2', { pair: 1 })).toStrictEqual({ kind: 'pair', points: 1 });
    expect(scoreCards('c2', 'c7', { pair: 1 })).toStrictEqual({ kind: 'suit', points: 30 });
  });

  it('refuses bad cards and bad points', () => {
    expectRefusal(() => scoreCards('zz', 'ck'), 'invalid-card', '"zz"', 'parseCard');
    expectRefusal(() => scoreCards('ck', 'CK'), 'invalid-card', '"CK"');
    expectRefusal(() => scoreCards('ck', 'ck', { par: 1 }), 'invalid-option', '"par"');
    expectRefusal(() => scoreCards('ck', 'ck', { rank: -1 }), 'invalid-option', 'points.rank');
  });
});
