/**
 * Why a call was refused. Codes never change; a later release may add some.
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
  | 'must-follow-suit';

// An app can load the ESM and the CommonJS build at once. Both find the same registered symbol.
const BRAND = /* @__PURE__ */ Symbol.for('memoria-de-baralho.GameError');

/**
 * What every entry throws when it refuses a call. The state that was passed in is still good.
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

  /** Makes a refusal, for an app that wants its own to look like the library's. */
  constructor(code: GameErrorCode, message: string) {
    super(message);
    this.code = code;
    Object.defineProperty(this, BRAND, {});
  }

  /** Makes `instanceof` hold across `import` and `require`. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // A subclass keeps the usual test. Naming the class here would make the bundler rename it.
    const isSubclass = Object.getPrototypeOf(this) !== Error;
    return isSubclass ? super[Symbol.hasInstance](value) : BRAND in Object(value);
  }
}
