// A game's save format. Every game that the library returns is in it, and sealed.
import { seal } from '../base/mark.js';
import type { Fields } from '../base/values.js';
import type { Game, State } from '../rules/state.js';

export const LATEST_VERSION = 3;

/** A game's version is the lowest that has all its optional fields. */
export function versionOf({ skips, faces, firstPlayer, sharedFaces }: Fields): Game['version'] {
  if (firstPlayer !== undefined || sharedFaces !== undefined) return 3;
  return skips !== undefined || faces !== undefined ? 2 : 1;
}

/** A game's optional fields. Fields newer than its version are ignored. */
export function optionalFieldsOf(game: Fields): Fields {
  const { version, skips, faces, firstPlayer, sharedFaces } = game;
  if (version === 3) return { skips, faces, firstPlayer, sharedFaces };
  return version === 2 ? { skips, faces } : {};
}

export function sealGame(state: State): Game {
  const { rules, board, phase, player, revealed, matched, scores, turns } = state;
  const { skips, faces, firstPlayer, sharedFaces } = state;
  const optional = {
    ...(skips?.length && { skips }),
    ...(faces && { faces }),
    ...(firstPlayer && { firstPlayer }),
    ...(sharedFaces && { sharedFaces }),
  };
  const version = versionOf(optional);
  return seal(
    { version, rules, board, phase, player, revealed, matched, scores, turns, ...optional },
    'game',
  );
}
