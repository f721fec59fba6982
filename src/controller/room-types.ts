import type { Game } from '../rules/state.js';
import type { Controller } from './controller.js';
import type { ControllerOptions } from './settings.js';
import type { Snapshot } from './snapshot.js';

/**
 * A controller for players on different screens. It knows seats, and nothing of networks, tokens or
 * files. It has no preview, so its `configure` refuses any `previewMs` but 0.
 *
 * @group Running a room
 */
export interface Room extends Controller {
  /**
   * Connects a player to a seat, once their link is open. A seat may have several connections. One
   * whose seat a rematch leaves out goes on watching.
   *
   * On a room that is closed or closing, the connection is sent nothing and its clicks do not count.
   * The first `join` or `load` on such a room gives `onError` a `room-closed` error.
   *
   * @param seat - The seat, counting from 0.
   * @param send - It is called at once, and then after each change, with what this player may see.
   * If it throws or rejects, the error goes to `onError` and the connection stays.
   * @returns The connection, which takes the player's clicks.
   * @throws `invalid-option` if the game has no such seat, or `send` is not a function.
   */
  readonly join: (seat: number, send: (snapshot: RoomSnapshot) => void) => Connection;
  /**
   * Replaces the game as a controller's `load` does, for a rematch or an undo, and saves it.
   *
   * On a room that is closed or closing, it changes nothing. The first `join` or `load` on such a
   * room gives `onError` a `room-closed` error.
   *
   * @param game - A new deal or a restored save, in any phase.
   * @throws `invalid-state` if `game` is not a game. The old game then goes on.
   */
  readonly load: (game: Game) => void;
  /**
   * Stops the room for good. Nothing more is played. What happened before is still told, even if a
   * listener closed the room, and nothing later is. An unsaved game is tried at once, and then
   * until it is stored. A later call changes nothing.
   *
   * @returns A promise that resolves when the latest game is stored, and no sooner. It never rejects.
   * After that the room has no timer, and never calls `save`.
   */
  readonly close: () => Promise<void>;
}

/**
 * A controller's options, without `previewMs` and with `save`. Only `onError` has another default.
 *
 * @group Running a room
 */
export interface RoomOptions extends Omit<ControllerOptions, 'previewMs'> {
  /**
   * Stores the game. It is called after each change of the game, so not for the game that the room
   * starts with. Saves never overlap, and the next one gets the latest game.
   *
   * A save that throws or rejects is reported to `onError`, and is tried again by itself: after a
   * second, and then after waits that double up to 30 seconds. A new move does not wait for that
   * timer. To give a game up, return without throwing.
   *
   * @param game - The latest game. It holds the hidden cards.
   * @returns Anything. A save that returns no promise ends before any player is sent the game. Play
   * does not wait for one that returns a promise, or another object with `then`.
   */
  readonly save?: ((game: Game) => unknown) | undefined;
  /**
   * A callback that is given the error of a save, a `send`, a listener or a bot, whether it was
   * thrown or a promise was rejected with it. The default prints it with `console.error`, so that it
   * never reaches another player's `join`, `flip` or `leave`, and never ends the process.
   */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/**
 * One player's link to a {@link Room}.
 *
 * @group Running a room
 */
export interface Connection {
  /**
   * Plays a click, if this seat is on turn and the click's go is still running. A go ends when its
   * turn is used up, at a `load`, and with its room. Pass both values as the network brought them:
   * none is an error.
   *
   * @param stamp - The `stamp` of the snapshot that the player clicked on.
   * @param position - The cell that was clicked.
   * @returns Whether the card was shown.
   */
  readonly flip: (stamp: unknown, position: unknown) => boolean;
  /** Ends the connection. It is sent nothing more, and its clicks no longer count. */
  readonly leave: () => void;
}

/**
 * What a {@link Room} sends to one connection. It is plain JSON, and holds no face-down card.
 *
 * @group Running a room
 */
export interface RoomSnapshot extends Snapshot {
  /** Exactly the positions that this connection's `flip` accepts, so none while it is not on turn. */
  readonly flippable: readonly number[];
  /** The connection's own seat, counting from 0. */
  readonly seat: number;
  /** Names the go that a click on this snapshot belongs to. Send it back with each click. */
  readonly stamp: string;
  /** The room's `Date.now()` as this was sent. Read `deadline` by it, as a player's clock may differ. */
  readonly now: number;
  /** By seat, whether it has a connection. */
  readonly present: readonly boolean[];
  /** By seat, whether a bot plays it. Nobody needs to wait for such a seat to connect. */
  readonly bots: readonly boolean[];
  /** By seat, whether it has a move in this game. If it has one and is not present, its player has left. */
  readonly moved: readonly boolean[];
}
