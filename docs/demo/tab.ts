// Which match this tab shows. Its history entry names it, so a reload or Back returns to it.
import { type Match, newMatch } from './match.js';
import type { Players } from './settings.js';
import { findMatch, latestMatch, upgradeLatest } from './shelf.js';

/** It also takes the seed out of the address, or it would come back with every reload. */
export function rememberInTab({ id, seed }: Match): void {
  const address = new URL(location.href);
  address.searchParams.delete('seed');
  history.replaceState({ id, seed }, '', address);
}

/** The deal in the address, or else this tab's match, or else the latest, or else a new one. */
export function openingMatch(players: Players): { match: Match; displaced?: Match | undefined } {
  const upgraded = upgradeLatest(players);
  const latest = upgraded ?? latestMatch();
  const shared = new URL(location.href).searchParams.get('seed');
  if (shared !== null) {
    const resumes = latest?.seed === shared && latest.game.phase !== 'over';
    return resumes ? { match: latest } : { match: newMatch(shared), displaced: latest };
  }
  const own = history.state as Pick<Match, 'id' | 'seed'> | null;
  if (upgraded || !own) return { match: latest ?? newMatch() };
  // A match in which no card has been shown is not kept, as its seed deals it again.
  return { match: findMatch(own.id) ?? newMatch(own.seed, own.id) };
}

export function linkTo({ seed }: Match): string {
  const address = new URL(location.href);
  address.search = new URLSearchParams({ seed }).toString();
  address.hash = '';
  return address.href;
}
