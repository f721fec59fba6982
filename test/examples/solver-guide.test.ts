import { createGame, observe, restoreGame, skipTurn } from 'memoria-de-baralho';
import { botMove, perfectBot } from 'memoria-de-baralho/bots';
import { createController } from 'memoria-de-baralho/controller';
import { createSolver } from 'memoria-de-baralho/solver';
import { describe, expect, it, vi } from 'vitest';
import { accuracyOf } from '../../docs/examples/accuracy.js';
import { hintFor } from '../../docs/examples/hint.js';
import { againstPerfectBot } from '../../docs/examples/perfect-opponent.js';
import { flip, fresh, play, range } from '../support/games.js';
import { solvers } from '../support/solvers.js';

const SHORT = fresh({ turnsPerPlayer: 2 });
const solver = solvers.win;

describe('the perfect bot in a controller', () => {
  /** Runs the bot's turn on real timers, and returns its two cards. */
  function replyIn(controller) {
    controller.configure({ botMs: 0 });
    return new Promise((resolve) => {
      const stop = controller.subscribe(({ phase, revealed }) => {
        if (phase === 'review') resolve((stop(), revealed));
      });
    });
  }

  it("starts the solve, and takes the person's cards before that is done", async () => {
    const onProgress = vi.fn();
    const controller = againstPerfectBot(
      createGame({ rows: 2, columns: 4 }),
      createSolver({ onProgress }),
      'bot',
    );
    expect([[0, 6].map(controller.flip), onProgress.mock.calls]).toEqual([[true, true], []]);
    await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith(1), 60_000);
  });

  it('makes the same moves after a reload, and others with another seed', async () => {
    const game = play(SHORT, 0, 6);
    const replies = [];
    for (const seed of range(4).map(String)) {
      const reply = await replyIn(againstPerfectBot(game, solver, seed));
      expect(reply[0]).toBe(botMove(game, perfectBot(solver), { seed }));
      const reloaded = restoreGame(JSON.stringify(flip(game, reply[0])));
      expect(await replyIn(againstPerfectBot(reloaded, solver, seed))).toEqual(reply);
      replies.push(String(reply));
    }
    expect(new Set(replies).size).toBeGreaterThan(1);
  });

  it('pauses and reports rules that are beyond the solver', async () => {
    const controller = againstPerfectBot(play(fresh({ turnsPerPlayer: 11 }), 0, 6), solver, 'bot');
    const reported = new Promise((onError) => controller.configure({ botMs: 0, onError }));
    controller.subscribe(() => {});
    expect(await reported).toMatchObject({ code: 'unsupported-rules' });
    expect(controller.getSnapshot().paused).toBe(true);
  });
});

describe('the hint', () => {
  it('is for the game as it stands once the solve is done', async () => {
    const controller = createController(play(SHORT, 0, 6));
    const hint = hintFor(controller, createSolver());
    controller.flip(1);
    expect(await hint).toEqual([0]);
  });

  it('is every card at the deal', async () => {
    expect(await hintFor(createController(SHORT), solver)).toEqual(range(12));
  });

  it('is the known twin once the result is decided, and not every card', async () => {
    const game = play(fresh({ turnsPerPlayer: 3 }), 0, 1, 2, 6, 4, 5, 2, 6, 3);
    expect(solver.analyze(observe(game)).moves.map(({ value }) => value)).toEqual(Array(7).fill(1));
    expect(await hintFor(createController(game), solver)).toEqual([2]);
  });

  it("is no card in a review, on a bot's turn or after the end", async () => {
    for (const controller of [
      createController(flip(SHORT, 0, 6)),
      createController(SHORT, { bots: [() => 0] }),
      createController(play(SHORT, 0, 6, 0, 6, 0, 6, 0, 6)),
    ]) {
      expect(await hintFor(controller, solver)).toEqual([]);
    }
  });
});

describe('the accuracy', () => {
  it('is null for a player who has had no choice that mattered', async () => {
    expect(await accuracyOf(play(SHORT, 0, 6), 0, solver)).toBeNull();
  });

  it('is 1 for finding a twin and taking it', async () => {
    expect(await accuracyOf(play(SHORT, 0, 6, 1, 0), 1, solver)).toBe(1);
  });

  it('is over 95% with one slip of 0.6 points of chance, and lower with one of 18', async () => {
    const [careful, careless] = [
      [10, '3 1 10 3 0 1 9 10 5 1 6 0 2 11 8 1 4 3 7 5'],
      [27, '3 1 3 1 1 3 10 9 4 9 5 3 9 11 11 4 0 6 6 10'],
    ].map(([seed, cards]) => play(createGame({ seed }), ...cards.split(' ').map(Number)));
    const slipsIn = (game) =>
      solver.review(game).flatMap(({ player, loss }) => (player === 0 && loss ? loss : []));
    expect([careful, careless].map(slipsIn)).toEqual([
      [expect.closeTo(0.006, 2)],
      [expect.closeTo(0.18, 2)],
    ]);
    expect(await accuracyOf(careful, 0, solver)).toBeGreaterThan(0.95);
    expect(await accuracyOf(careless, 0, solver)).toBeLessThan(0.85);
  });

  it('does not count a skipped turn', async () => {
    expect(await accuracyOf(skipTurn(skipTurn(play(SHORT, 0, 6, 1, 0))), 1, solver)).toBe(1);
  });

  it('is under half for finding it and showing another card, as more is then at stake', async () => {
    const accuracy = await accuracyOf(play(SHORT, 0, 6, 1, 9), 1, solver);
    expect([accuracy > 0, accuracy < 0.5]).toEqual([true, true]);
  });
});
