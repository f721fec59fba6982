import type { Card } from '../cards/card.js';
import { turnsLeftAfter } from './ending.js';
import { stepOf, turnsPlayedIn } from './history.js';
import type { Game, Skip, State, Turn } from './state.js';
import { legalMovesIn } from './turn.js';

/**
 * What a {@link View} and an {@link Observation} share: where a game stands, without any card.
 *
 * @group Who sees what
 */
export interface Standing extends Pick<
  Game,
  'rules' | 'phase' | 'player' | 'scores' | 'revealed' | 'matched'
> {
  /** The positions that may be shown now, in ascending order. */
  readonly legalMoves: readonly number[];
  /**
   * How many turns remain for all players together, counting the current one. It is 0 when the game
   * is over, and otherwise `null` if there is no turn limit.
   */
  readonly turnsLeft: number | null;
  /**
   * How many times `reveal`, `endTurn` and `skipTurn` have been played. It repeats after an undo or
   * a new deal, so it does not identify a state.
   */
  readonly step: number;
}

/**
 * What a player who forgets nothing knows. It is for bots and the solver. Do not show it to a
 * person, because it would do their remembering for them.
 *
 * @group Who sees what
 */
export interface Observation extends Standing {
  /** The card at each position if it has ever been shown, and `null` if it has not. */
  readonly known: readonly (Card | null)[];
  /** The finished turns, without the skipped ones. */
  readonly turns: readonly Turn[];
  /** The skipped turns. The field is absent until the first skip. */
  readonly skips?: readonly Skip[];
  /** Present if the game was dealt with `sharedFaces`. A card may then lie more than twice. */
  readonly sharedFaces?: true;
}

export function standingOf(game: State): Standing {
  const { rules, phase, player, scores, revealed, matched } = game;
  const left = turnsLeftAfter(rules, turnsPlayedIn(game), matched.length / 2);
  const turnsLeft = phase === 'over' ? 0 : left === Infinity ? null : left;
  const [legalMoves, step] = [legalMovesIn(game), stepOf(game)];
  return { rules, phase, player, scores, revealed, matched, legalMoves, turnsLeft, step };
}

function knownCards({ board, turns, skips = [], revealed }: State): Observation['known'] {
  // V8 is slow at `map` and `for…of` on frozen arrays, and `simulate` comes here on every move.
  const known = [...board].map((): Card | null => null);
  const shown = [...revealed];
  for (const { positions } of [...turns]) shown.push(positions[0], positions[1]);
  for (const skip of skips) shown.push(...skip.revealed);
  for (const position of shown) known[position] = board[position]!;
  return known;
}

export function observationOf(game: State): Observation {
  const { turns, skips, sharedFaces } = game;
  const optional = { ...(skips?.length && { skips }), ...(sharedFaces && { sharedFaces }) };
  // With a spread here, Node 20 runs `simulate` at half the speed.
  return Object.assign(standingOf(game), { known: knownCards(game), turns }, optional);
}
