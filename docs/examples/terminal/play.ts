import { createGame, endTurn, type Game, result, reveal, view } from 'memoria-de-baralho';
import { botMove } from 'memoria-de-baralho/bots';
import { createSolver } from 'memoria-de-baralho/solver';
import { createOpponents } from '../opponents.js';
import { askLine, askMove } from './ask.js';
import { openConsole } from './console.js';
import type { Options } from './options.js';
import { boardText, turnText, type Look, resultText, reviewText } from './render.js';

export async function play({ text, seed, bot, auto }: Options): Promise<void> {
  const io = openConsole(!auto);
  const solver = createSolver({ onProgress: (fraction) => io.progress(text.solving, fraction) });
  const opponents = createOpponents(solver);
  const levels = auto ? (['hard', bot ?? 'hard'] as const) : [undefined, bot];
  const names = levels.map((level, seat) => text.player(seat) + (level ? ` (${level})` : ''));
  // A bot that was given the deal's seed could work out the board.
  const botSeed = seed === undefined ? undefined : 'bots';
  const look: Look = { text, names, colour: io.colour };

  /** The game one move on, or `undefined` if the player leaves. */
  async function step(game: Game): Promise<Game | undefined> {
    const level = levels[game.player];
    if (level && game.phase !== 'review') {
      return reveal(game, botMove(game, opponents[level], { seed: botSeed }));
    }
    io.clear();
    io.print(boardText(view(game), look));
    if (game.phase !== 'review') return askMove(game, io, look, solver);
    io.print(turnText(view(game), look));
    if (io.interactive && (await askLine(io, `${text.pressEnter} `)) === undefined)
      return undefined;
    return endTurn(game);
  }

  let game: Game | undefined = createGame({ seed });
  try {
    while (game && game.phase !== 'over') game = await step(game);
  } finally {
    io.close();
  }
  if (!game) return io.print(text.stopped);
  io.print(`\n${boardText(view(game), look)}`);
  io.print(reviewText(solver.review(game), (seat) => auto || !levels[seat], look));
  io.print(`\n${resultText(result(game)!, look)}`);
}
