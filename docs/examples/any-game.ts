import * as fc from 'fast-check';
import { createGame, endTurn, type Game, replay, result, reveal } from 'memoria-de-baralho';
import { botMove, memoryBot } from 'memoria-de-baralho/bots';

/** A whole game, in which both players remember the last `recall` cards that they saw. */
function playOut(seed: number, recall: number): Game {
  const bot = memoryBot({ recall });
  let game = createGame({ seed });
  while (!result(game)) {
    game = reveal(game, botMove(game, bot, { seed: `bot ${seed}` }));
    if (game.phase === 'review') game = endTurn(game);
  }
  return game;
}

/** A game of Memória de Baralho that play can reach. Each phase is as likely as another. */
export const anyGame: fc.Arbitrary<Game> = fc
  .record({
    seed: fc.integer(),
    recall: fc.nat(12),
    phase: fc.constantFrom('first', 'second', 'review', 'over'),
    turn: fc.nat(9),
  })
  .map(({ seed, recall, phase, turn }) => {
    const states = [...replay(playOut(seed, recall))].filter((game) => game.phase === phase);
    return states[turn % states.length]!;
  });
