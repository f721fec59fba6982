import { beforeEach, describe, expect, it, vi } from 'vitest';

describe('the lists that games share', () => {
  // Each test starts with none of them made yet.
  let engine;
  beforeEach(async () => {
    vi.resetModules();
    engine = await import('../../src/index.js');
  });

  it.each([-0, { row: -0, column: -0 }])('never hold a negative zero: %j', (position) => {
    expect(engine.reveal(engine.createGame(), position).revealed).toStrictEqual([0]);
  });

  it('are not spoilt by a damaged game', () => {
    const second = engine.reveal(engine.createGame(), 0);
    expect(() => engine.reveal({ ...second, revealed: ['0'] }, 9)).toThrow('whole game');
    engine.reveal({ ...second, revealed: [-0] }, 9);
    expect(engine.reveal(second, 9).revealed).toStrictEqual([0, 9]);
  });
});
