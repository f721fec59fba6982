// Which match this tab shows. Its history entry names it, so a reload or Back returns to it.
import { isFinished, type Match, newMatch } from './match.js';
import { migrate } from './migrate.js';
import {
  findMatch,
  isDamaged,
  latestTicket,
  readTicket,
  startedMatches,
  type Ticket,
  ticketOf,
} from './shelf.js';

/** It also takes the seed out of the address, or it would come back with every reload. */
export function rememberInTab(match: Match): void {
  const address = new URL(location.href);
  address.searchParams.delete('seed');
  history.replaceState(ticketOf(match), '', address);
}

interface Opening {
  readonly match: Match;
  /** The match that a link has taken the place of. */
  readonly displaced?: Match | undefined;
  /** Why the match that was due could not be opened. */
  readonly notice?: 'damaged' | 'removed';
}

function matchOf({ id, seed }: Ticket): Match {
  return findMatch(id) ?? newMatch(seed, id);
}

/** A link goes on with an unfinished game on its deal, if there is one. */
function openLink(seed: string, latest: Match | undefined): Opening {
  const match = [latest, ...startedMatches()].find(
    (other) => other?.seed === seed && !isFinished(other) && !isDamaged(other.id),
  );
  return { match: match ?? newMatch(seed), displaced: latest };
}

/** The deal in the address, or else this tab's match, or else the latest, or else a new one. */
export function openingMatch(): Opening {
  const isOldLatestDamaged = migrate();
  const latest = latestTicket();
  const shared = new URL(location.href).searchParams.get('seed');
  if (shared !== null) return openLink(shared, latest && matchOf(latest));
  const own = readTicket(history.state) ?? latest;
  // A new match has a new key, so the damaged text is left as it is.
  if (own ? isDamaged(own.id) : isOldLatestDamaged) return { match: newMatch(), notice: 'damaged' };
  if (own?.isStarted && !findMatch(own.id)) return { match: newMatch(), notice: 'removed' };
  return { match: own ? matchOf(own) : newMatch() };
}

export function linkTo({ seed }: Match): string {
  const address = new URL(location.href);
  address.search = new URLSearchParams({ seed }).toString();
  address.hash = '';
  return address.href;
}
