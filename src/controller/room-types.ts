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
   * Connects a player to a seat. A seat may have several connections. One whose seat a rematch
   * leaves out goes on watching.
   *
   * @param seat - The seat, counting from 0.
   * @param send - It is called at once, and then after each change, with what this player may see.
   * @returns The connection, which takes the player's clicks.
   * @throws `invalid-option` if the game has no such seat, or `send` is not a function.
   */
  readonly join: (seat: number, send: (snapshot: RoomSnapshot) => void) => Connection;
  /**
   * Stops the room for good. Nothing more is played or sent, and a later call changes nothing.
   *
   * @returns A promise that resolves when the last save has ended. If that save failed, it is tried
   * once more first.
   * @throws As a rejection: what `onError` throws if that try fails too.
   */
  readonly close: () => Promise<void>;
}

/**
 * A controller's options and their defaults, without `previewMs`, and with `save`.
 *
 * @group Running a room
 */
export interface RoomOptions extends Omit<ControllerOptions, 'previewMs'> {
  /**
   * Stores the game. It is called after each change of the game, before any player is sent it. Its
   * error goes to `onError`, and play goes on.
   *
   * @param game - The latest game. It holds the hidden cards.
   * @returns Nothing, or a promise. Play does not wait for that, but the next save does.
   */
  readonly save?: ((game: Game) => void | Promise<unknown>) | undefined;
}

/**
 * One player's link to a {@link Room}.
 *
 * @group Running a room
 */
export interface Connection {
  /**
   * Plays a click, if this seat is on turn and the click's go is still running. A go ends when its
   * turn is used up, and at a `load`. Pass both values as the network brought them: none is an error.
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
