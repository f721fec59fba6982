// Where matches are stored. The latest is under one key. When another takes its place, it moves to
// a key of its own, so no tab, link or new game can overwrite it.
import { type Match, newMatch, parseMatch, stepOf } from './match.js';
import type { Players } from './settings.js';
import { keysFrom, read, remove, write } from './storage.js';

const LATEST = 'match';
const EARLIER = 'earlier.';
const FINISHED_KEPT = 10;

function load(key: string): Match | undefined {
  const text = read(key);
  return text === null ? undefined : parseMatch(text);
}

export function latestMatch(): Match | undefined {
  return load(LATEST);
}

export function isLatestDamaged(): boolean {
  return read(LATEST) !== null && !latestMatch();
}

export function findMatch(id: string): Match | undefined {
  const latest = latestMatch();
  return latest?.id === id ? latest : load(EARLIER + id);
}

/** Every stored match in which a card has been shown, the last played first. */
export function startedMatches(): Match[] {
  return [LATEST, ...keysFrom(EARLIER)]
    .flatMap((key) => load(key) ?? [])
    .filter((match) => stepOf(match) > 0)
    .sort((a, b) => b.playedAt - a.playedAt);
}

/** Returns whether the match was stored. */
export function saveMatch(match: Match): boolean {
  const latest = latestMatch();
  if (latest && latest.id !== match.id && stepOf(latest) > 0) {
    if (!write(EARLIER + latest.id, latest)) return false;
    const finished = startedMatches().filter(({ game }) => game.phase === 'over');
    for (const { id } of finished.slice(FINISHED_KEPT)) remove(EARLIER + id);
  }
  if (!write(LATEST, match)) return false;
  remove(EARLIER + match.id);
  return true;
}

/** Gives a match that 0.1.0 stored an id and its players. Returns it, if there is one. */
export function upgradeLatest(players: Players): Match | undefined {
  const latest = latestMatch();
  if (latest?.id !== '') return undefined;
  const match = { ...newMatch(latest.seed), game: latest.game, players };
  write(LATEST, match);
  return match;
}
