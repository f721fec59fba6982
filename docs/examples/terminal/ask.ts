import { canReveal, type Game, observe, reveal } from 'memoria-de-baralho';
import type { Solver } from 'memoria-de-baralho/solver';
import type { Console } from './console.js';
import { placeName, readPlaces } from './places.js';
import { hintText, type Look } from './render.js';

/** The game with all the places shown, or else what is wrong, and then none is shown. */
function showAll(start: Game, positions: number[], { text }: Look): Game | string {
  if (positions.length === 0) return text.howToAnswer;
  if (start.revealed.length + positions.length > 2 || positions[0] === positions[1])
    return text.twoCards;
  let game = start;
  for (const position of positions) {
    if (!canReveal(game, position)) return text.faceUp(placeName(position));
    game = reveal(game, position);
  }
  return game;
}

/** The player's answer, tidied, or `undefined` if they leave. */
export async function askLine(io: Console, prompt: string): Promise<string | undefined> {
  const line = (await io.ask(prompt))?.normalize('NFKC').trim().toLowerCase();
  return line === undefined || ['quit', 'exit', 'q', 'sair'].includes(line) ? undefined : line;
}

/** Asks until the player shows a card or two. Returns `undefined` if they leave. */
export async function askMove(
  game: Game,
  io: Console,
  look: Look,
  solver: Solver,
): Promise<Game | undefined> {
  for (;;) {
    const prompt = `${look.names[game.player]}, ${look.text.prompts[game.revealed.length]}: `;
    const line = await askLine(io, prompt);
    if (line === undefined) return undefined;
    const outcome = ['hint', 'dica'].includes(line)
      ? hintText(solver.analyze(observe(game)), look)
      : showAll(game, readPlaces(line), look);
    if (typeof outcome !== 'string') return outcome;
    io.print(outcome);
  }
}
