/**
 * Why a call was refused. Codes never change, but a later release may add some.
 *
 * - `invalid-option`: an option or argument is unknown, of the wrong type, out of range or in
 *   conflict with another.
 * - `invalid-rng`: an `Rng` returned something outside [0, 1).
 * - `invalid-card`: the value is not a card, or its spelling is ambiguous.
 * - `invalid-state`: the value is not a game, an observation or a table, or is damaged.
 * - `invalid-position`: the position is not on the board. A string such as `'3'` is not a position.
 * - `already-revealed`: the card is up because it was the first of this turn.
 * - `already-matched`: the card is up because it belongs to a pair that was found.
 * - `turn-complete`: two cards are up, so the next call must be `endTurn`.
 * - `turn-incomplete`: `endTurn` was called before two cards were up.
 * - `game-over`: a move was made after the end of the game.
 * - `invalid-save`: the value is not a save, or the save is damaged.
 * - `unsupported-version`: a later release wrote the save.
 * - `unsupported-rules`: the rules are beyond the solver's limits, or a simulated game does not end.
 * - `wrong-phase`: the trick table is waiting for another call.
 * - `not-in-hand`: the seat on turn does not hold the card.
 * - `must-follow-suit`: the seat on turn must play a card of the suit led.
 * - `room-closed`: `join` or `load` was called on a closed room. It goes to `onError`, and is not
 *   thrown.
 *
 * @group Errors
 */
export type GameErrorCode =
  | 'invalid-option'
  | 'invalid-rng'
  | 'invalid-card'
  | 'invalid-state'
  | 'invalid-position'
  | 'already-revealed'
  | 'already-matched'
  | 'turn-complete'
  | 'turn-incomplete'
  | 'game-over'
  | 'invalid-save'
  | 'unsupported-version'
  | 'unsupported-rules'
  | 'wrong-phase'
  | 'not-in-hand'
  | 'must-follow-suit'
  | 'room-closed';

// An app can load the ESM and the CommonJS build at once. Both find the same registered symbol.
const BRAND = /* @__PURE__ */ Symbol.for('memoria-de-baralho.GameError');

/**
 * What the library throws when it refuses a call. The state that was passed in is still good.
 *
 * @example
 * ```ts
 * import { createGame, GameError, reveal } from 'memoria-de-baralho';
 *
 * try {
 *   reveal(createGame(), 12);
 * } catch (error) {
 *   if (!(error instanceof GameError)) throw error;
 *   error.code; // => 'invalid-position'
 * }
 * ```
 * @group Errors
 */
export class GameError extends Error {
  /** Always `'GameError'`. */
  override readonly name: string = 'GameError';

  /** The cause, for programs. The `message` is for developers, and its wording may change. */
  readonly code: GameErrorCode;

  /**
   * Makes a refusal, for an app that wants its own to look like the library's.
   *
   * @param code - The cause, for programs.
   * @param message - The cause, for developers.
   * @returns The error, to throw.
   */
  constructor(code: GameErrorCode, message: string) {
    super(message);
    this.code = code;
    Object.defineProperty(this, BRAND, {});
  }

  /**
   * Makes `instanceof` hold across `import` and `require`.
   *
   * @param value - What stands on the left of `instanceof`.
   * @returns Whether it is a `GameError` from any copy of the library.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // A subclass keeps the usual test. Naming the class here would make the bundler rename it.
    const isSubclass = Object.getPrototypeOf(this) !== Error;
    return isSubclass ? super[Symbol.hasInstance](value) : BRAND in Object(value);
  }
}
