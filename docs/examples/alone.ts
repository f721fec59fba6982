import {
  type ConcentrationOptions,
  createConcentration,
  endTurn,
  type Game,
  observe,
  replay,
  view,
} from 'memoria-de-baralho';
import { knownPair, par } from 'memoria-de-baralho/solver';

/** From one to three stars for a board that was cleared, and otherwise none. */
export function starsFor(game: Game): number {
  const { result, turnsPlayed } = view(game);
  if (result?.reason !== 'board-cleared') return 0;
  const [start] = replay(game);
  const { turns } = par(observe(start!));
  return turnsPlayed <= Math.ceil(1.5 * turns) ? 3 : turnsPlayed <= 3 * turns ? 2 : 1;
}

/** A picture game for one, with twice as many turns as par. */
export function dealWithLimit(options: ConcentrationOptions): Game {
  const alone = { ...options, players: 1, extraTurnOnMatch: false };
  const { turns } = par(observe(createConcentration(alone)));
  return createConcentration({ ...alone, turnsPerPlayer: Math.ceil(2 * turns) });
}

/** A pair that the player has seen. While two cards are up, it is one for the next turn. */
export function hintFor(game: Game): [number, number] | null {
  return knownPair(observe(game.phase === 'review' ? endTurn(game) : game));
}
