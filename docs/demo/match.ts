import { createGame, type Game, replay, restoreGame } from 'memoria-de-baralho';
import { read, write } from './storage.js';

/** A game, and the seed that lets its deal be shared. */
export interface Match {
  readonly seed: string;
  readonly game: Game;
}

function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('');
}

export function newMatch(seed: string = freshSeed()): Match {
  return { seed, game: createGame({ seed }) };
}

export function saveMatch(match: Match): boolean {
  return write('match', match);
}

function loadMatch(): Match | 'none' | 'damaged' {
  const text = read('match');
  if (text === null) return 'none';
  try {
    const saved = JSON.parse(text) as Match;
    const match = { seed: String(saved.seed), game: restoreGame(saved.game) };
    const [deal] = replay(match.game);
    return JSON.stringify(deal) === JSON.stringify(newMatch(match.seed).game) ? match : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** The deal in the page's address, or else the saved match, or else a new one. */
export function openMatch(): { match: Match; damaged: boolean } {
  const address = new URL(location.href);
  const shared = address.searchParams.get('seed');
  // Left in the address, the seed would come back with every reload, over any later game.
  address.searchParams.delete('seed');
  if (shared !== null) history.replaceState(null, '', address);

  const saved = loadMatch();
  if (typeof saved === 'string') {
    return { match: newMatch(shared ?? undefined), damaged: saved === 'damaged' };
  }
  const resumes = shared === null || (shared === saved.seed && saved.game.phase !== 'over');
  return { match: resumes ? saved : newMatch(shared), damaged: false };
}

export function linkTo({ seed }: Match): string {
  const address = new URL(location.href);
  address.search = new URLSearchParams({ seed }).toString();
  return address.href;
}
