// A controller waits for one thing at a time. When the wait ends, it moves the game on:
//
//   waiting for   ended by            then
//   preview       previewMs           the first turn
//   person        a flip, or turnMs   reveal, or skipTurn
//   bot           botMs, its answer   reveal
//   review        reviewMs or pairMs  endTurn
import type { Game } from '../rules/state.js';
import { turnOf } from '../rules/turn.js';
import type { Settings } from './settings.js';
import type { Snapshot } from './snapshot.js';

export type Wait = Snapshot['waitingFor'];

export function nextWait({ phase, player }: Game, { bots }: Settings): Wait {
  if (phase === 'over') return 'nothing';
  if (phase === 'review') return 'review';
  return bots[player] ? 'bot' : 'person';
}

/** How long a wait lasts, or `null` if no timer ends it. */
export function lengthOf(wait: Wait, game: Game, settings: Settings): number | null {
  const { previewMs, turnMs, botMs, reviewMs, pairMs = reviewMs } = settings;
  if (wait === 'review') return turnOf(game).kind === 'pair' ? pairMs : reviewMs;
  return { preview: previewMs, person: turnMs, bot: botMs, nothing: null }[wait];
}
