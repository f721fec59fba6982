// Where matches are stored. Each is written under one key of its own, so no order of two tabs'
// reads and writes can lose one.
import { isFinished, type Match, stepOf, toMatch } from './match.js';
import { keysFrom, read, readJson, remove, write } from './storage.js';

const GAME = 'game.';
const LATEST = 'latest';
const FINISHED_KEPT = 10;

/** What names a match. It is enough to deal again one in which no card has been shown. */
export interface Ticket extends Pick<Match, 'id' | 'seed'> {
  /** Whether a card has been shown. Such a match should be in storage. */
  readonly isStarted?: boolean;
}

export function ticketOf(match: Match): Ticket {
  return { id: match.id, seed: match.seed, isStarted: stepOf(match) > 0 };
}

export function findMatch(id: string): Match | undefined {
  return toMatch(readJson(GAME + id));
}

export function isDamaged(id: string): boolean {
  return read(GAME + id) !== null && !findMatch(id);
}

/** Every stored match in which a card has been shown, the last played first. */
export function startedMatches(): Match[] {
  return keysFrom(GAME)
    .flatMap((key) => toMatch(readJson(key)) ?? [])
    .filter((match) => stepOf(match) > 0)
    .sort((a, b) => b.playedAt - a.playedAt);
}

/** The match that was last opened or played, in any tab. */
export function latestTicket(): Ticket | undefined {
  return readTicket(readJson(LATEST));
}

export function readTicket(value: unknown): Ticket | undefined {
  const { id, seed, isStarted = false } = { ...(value as Partial<Ticket>) };
  return typeof id === 'string' && typeof seed === 'string' ? { id, seed, isStarted } : undefined;
}

/** Returns whether that was stored. */
export function markLatest(match: Match): boolean {
  return write(LATEST, ticketOf(match));
}

export function removeMatch(id: string): void {
  remove(GAME + id);
}

/** Stores a match, and does not make it the latest. Returns whether it was stored. */
export function storeMatch(match: Match): boolean {
  return write(GAME + match.id, match);
}

/** Stores the match that is being played. Returns whether it was stored. */
export function saveMatch(match: Match): boolean {
  if (!storeMatch(match)) return false;
  if (isFinished(match)) {
    const finished = startedMatches().filter(isFinished);
    for (const { id } of finished.slice(FINISHED_KEPT)) removeMatch(id);
  }
  return markLatest(match);
}
