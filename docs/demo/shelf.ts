// Where matches are stored. Each is written under one key of its own, and opening the page moves
// nothing, so no order of two tabs' reads and writes can lose one.
import { type Match, parseMatch, stepOf } from './match.js';
import { keysFrom, read, readJson, remove, write } from './storage.js';

const GAME = 'game.';
const LATEST = 'latest';
// 0.1.0 and 0.2.0 kept the latest match under the first of these, and 0.2.0 the others under the
// second. They are read where they lie, until the match is next saved.
const OLD_LATEST = 'match';
const OLD_EARLIER = 'earlier.';
const FINISHED_KEPT = 10;

/** What names a match. It is enough to deal again one in which no card has been shown. */
export interface Ticket extends Pick<Match, 'id' | 'seed'> {
  /** Whether a card has been shown. Such a match should be in storage. */
  readonly isStarted?: boolean;
}

export function ticketOf(match: Match): Ticket {
  return { id: match.id, seed: match.seed, isStarted: stepOf(match) > 0 };
}

function load(key: string): Match | undefined {
  const text = read(key);
  return text === null ? undefined : parseMatch(text);
}

function oldKeysOf(id: string): string[] {
  return load(OLD_LATEST)?.id === id ? [OLD_LATEST, OLD_EARLIER + id] : [OLD_EARLIER + id];
}

/** A tab of an earlier release may still be open, so the copy that has gone furthest counts. */
export function findMatch(id: string): Match | undefined {
  const copies = [GAME + id, ...oldKeysOf(id)].flatMap((key) => load(key) ?? []);
  return copies.sort((a, b) => stepOf(b) - stepOf(a))[0];
}

export function isDamaged(id: string | undefined): boolean {
  const keys = id === undefined ? [OLD_LATEST] : [GAME + id, OLD_EARLIER + id];
  return keys.some((key) => read(key) !== null && !load(key));
}

/** Every stored match in which a card has been shown, the last played first. */
export function startedMatches(): Match[] {
  const stored = [OLD_LATEST, ...keysFrom(OLD_EARLIER), ...keysFrom(GAME)]
    .flatMap((key) => load(key) ?? [])
    .filter((match) => stepOf(match) > 0)
    .sort((a, b) => stepOf(a) - stepOf(b));
  const furthest = new Map(stored.map((match) => [match.id, match]));
  return [...furthest.values()].sort((a, b) => b.playedAt - a.playedAt);
}

/** The match that was last opened or played, in any tab. */
export function latestTicket(): Ticket | undefined {
  return readTicket(readJson(LATEST)) ?? load(OLD_LATEST);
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
  [GAME + id, ...oldKeysOf(id)].forEach(remove);
}

/** Stores a match, and does not make it the latest. Returns whether it was stored. */
export function storeMatch(match: Match): boolean {
  return write(GAME + match.id, match);
}

/** Stores the match that is being played. Returns whether it was stored. */
export function saveMatch(match: Match): boolean {
  if (!storeMatch(match)) return false;
  oldKeysOf(match.id).forEach(remove);
  if (match.game.phase === 'over') {
    const finished = startedMatches().filter(({ game }) => game.phase === 'over');
    for (const { id } of finished.slice(FINISHED_KEPT)) removeMatch(id);
  }
  return markLatest(match);
}
