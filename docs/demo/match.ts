import { createGame, endTurn, type Game, replay, restoreGame, view } from 'memoria-de-baralho';
import { isLevel } from '../examples/opponents.js';
import type { Players } from './settings.js';

/** A game, with who plays it and the seed that lets its deal be shared. */
export interface Match {
  /** It tells two games on one deal apart. */
  readonly id: string;
  readonly seed: string;
  readonly game: Game;
  /** Who plays it, from its first card on. Until then the settings say who plays. */
  readonly players?: Players | undefined;
  /** When its last move was made. */
  readonly playedAt: number;
}

function randomText(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('');
}

export function newMatch(seed: string = randomText(), id: string = randomText()): Match {
  return { id, seed, game: createGame({ seed }), playedAt: Date.now() };
}

export function stepOf({ game }: Match): number {
  return view(game).step;
}

/** A game is finished with its last card, even if it is left while that card is still up. */
export function isFinished({ game }: Match): boolean {
  return (game.phase === 'review' ? endTurn(game) : game).phase === 'over';
}

function readPlayers(saved: Players | undefined): Players | undefined {
  if (!saved || !(saved.opponent === 'person' || isLevel(saved.opponent))) return undefined;
  return {
    opponent: saved.opponent,
    firstName: String(saved.firstName),
    secondName: String(saved.secondName),
  };
}

/** Reads a stored match. Returns `undefined` if there is none, or a damaged one. */
export function toMatch(value: unknown): Match | undefined {
  try {
    const saved = value as Match;
    const [seed, game] = [String(saved.seed), restoreGame(saved.game)];
    const [deal] = replay(game);
    if (JSON.stringify(deal) !== JSON.stringify(createGame({ seed }))) return undefined;
    const playedAt = Number(saved.playedAt) || 0;
    return { id: String(saved.id), seed, game, players: readPlayers(saved.players), playedAt };
  } catch {
    return undefined;
  }
}
