/**
 * The engine: deal a game, play it, show it and save it.
 *
 * @module memoria-de-baralho
 */
export type { Card, Rank, Suit } from './cards/card.js';
export { GameError, type GameErrorCode } from './error.js';
export { createGame, type GameOptions } from './game/create.js';
export { replay, undo } from './game/history.js';
export { canReveal, legalMoves } from './game/legal.js';
export { endTurn, playTurn, reveal } from './game/moves.js';
export { type Observation, observe } from './game/observe.js';
export type { Points } from './game/points.js';
export type { Position } from './game/position.js';
export { type Result, result } from './game/result.js';
export { DEFAULT_RULES, type RuleOptions, type Rules } from './game/rules.js';
export { restoreGame } from './game/save.js';
export { type MatchKind, type Score, scoreCards } from './game/scoring.js';
export type { Standing } from './game/standing.js';
export type { Game, Phase, Turn } from './game/state.js';
export { type Cell, type View, view } from './game/view.js';
export type { ChanceOptions } from './random/chance.js';
export type { Rng } from './random/rng.js';
export { seededRng } from './random/seed.js';
