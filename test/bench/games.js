import { botMove, memoryBot, randomBot } from '../../dist/bots.js';
import { createGame, endTurn, reveal, seededRng } from '../../dist/index.js';

/** Finished standard games, played in turn with no memory, a short one and a full one. */
export function sampleGames(count) {
  const rng = seededRng('bench');
  const bots = [randomBot(), memoryBot({ recall: 4 }), memoryBot()];
  return Array.from({ length: count }, (_, index) => {
    const bot = bots[index % bots.length];
    let game = createGame({ rng });
    while (game.phase !== 'over') {
      game = game.phase === 'review' ? endTurn(game) : reveal(game, botMove(game, bot, { rng }));
    }
    return game;
  });
}
