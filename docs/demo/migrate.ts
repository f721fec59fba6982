// Moves the matches that earlier releases stored to where the shelf keeps them. 0.1.0 and 0.2.0 kept
// the latest match under `match`, and 0.2.0 the others under `earlier.` and their ids.
//
// An old key is deleted only once the new one is written. So this may be cut short, run twice, or run
// in two tabs at once.
import { type Match, stepOf, toMatch } from './match.js';
import { chosenPlayers } from './settings.js';
import { findMatch, latestTicket, markLatest, storeMatch } from './shelf.js';
import { keysFrom, read, readJson, remove } from './storage.js';

const OLD_LATEST = 'match';

/** A match from 0.1.0 has no id, and was played by whoever the settings name. */
function oldMatchAt(key: string): Match | undefined {
  const saved = { ...(readJson(key) as Partial<Match>) };
  return toMatch({ id: `seed ${saved.seed}`, players: chosenPlayers(), ...saved });
}

function move(key: string): void {
  const old = oldMatchAt(key);
  if (!old) return;
  // A tab of an earlier release may have stayed open, so the copy that has gone furthest counts.
  const stored = findMatch(old.id);
  const isStored = (stored && stepOf(stored) >= stepOf(old)) || storeMatch(old);
  if (isStored && (key !== OLD_LATEST || latestTicket() || markLatest(old))) remove(key);
}

/** A damaged match is left where it is. Returns whether the latest was one. */
export function migrate(): boolean {
  [...keysFrom('earlier.'), OLD_LATEST].forEach(move);
  return !oldMatchAt(OLD_LATEST) && read(OLD_LATEST) !== null;
}
