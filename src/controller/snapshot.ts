import { deepFreeze } from '../base/freeze.js';
import { endTurn, legalMoves } from '../game/moves.js';
import { type Cell, frontOf, type View, view } from '../game/view.js';
import type { Game } from '../rules/state.js';

/**
 * A {@link View}, and what its controller is doing. Outside a preview it is as safe to send.
 *
 * `last`, `pending` and `result` stay the same object from one snapshot to the next until they change.
 *
 * @group Running a game
 */
export interface Snapshot extends View {
  /**
   * What must happen next.
   *
   * - `preview`: every card is shown for `previewMs`, and then the first turn starts.
   * - `person`: a person must show a card, with `flip`. After `turnMs`, if that is set, the turn is
   *   skipped.
   * - `bot`: a bot must show a card. It is asked after `botMs`.
   * - `review`: two cards are up for `reviewMs`, or a pair for `pairMs`, and then the turn ends.
   * - `nothing`: the game is over, and `load` starts another.
   */
  readonly waitingFor: 'preview' | 'person' | 'bot' | 'review' | 'nothing';
  /** Exactly the positions that `flip` accepts now, in ascending order. */
  readonly flippable: readonly number[];
  /** Whether the game is paused. */
  readonly paused: boolean;
  /** The `Date.now()` at which the running wait ends, or `null` if none runs. */
  readonly deadline: number | null;
  /** The number of this snapshot. Each new snapshot has a higher one, across loads too. */
  readonly revision: number;
}

type Status = Omit<Snapshot, keyof View | 'flippable'>;

/** If the same player moves next, clicking a face-down card ends the wait early. */
function flippableInReview(game: Game): number[] {
  const next = endTurn(game);
  if (next.player !== game.player) return [];
  return legalMoves(next).filter((position) => !game.revealed.includes(position));
}

function previewOf(game: Game, cell: Cell): Cell {
  return { ...cell, state: 'revealed', ...frontOf(game, cell.position) };
}

/** The view, with the previous objects for what has not changed. A new turn is always a change. */
function reusing(previous: View | undefined, current: View): View {
  if (previous?.turnsPlayed !== current.turnsPlayed) return current;
  const kept = <Key extends keyof View>(key: Key): View[Key] =>
    JSON.stringify(previous[key]) === JSON.stringify(current[key]) ? previous[key] : current[key];
  return { ...current, pending: kept('pending'), result: kept('result'), last: kept('last') };
}

export function snapshotOf(
  game: Game,
  status: Status,
  isPersonOnTurn: boolean,
  previous: Snapshot | undefined,
): Snapshot {
  const current = reusing(previous, view(game));
  const isPreview = status.waitingFor === 'preview';
  const mayFlip = isPersonOnTurn && !isPreview && !status.paused;
  const open = game.phase === 'review' ? flippableInReview(game) : current.legalMoves;
  const cells = isPreview ? current.cells.map((cell) => previewOf(game, cell)) : current.cells;
  return deepFreeze({ ...current, cells, ...status, flippable: mayFlip ? open : [] });
}
