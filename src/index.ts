/**
 * The engine: deal a game, play it, show it and save it.
 *
 * @module memoria-de-baralho
 */
export type { Card, Rank, Suit } from './cards/card.js';
export { GameError, type GameErrorCode } from './error.js';
export type { Position } from './game/board.js';
export { type ConcentrationOptions, createConcentration } from './game/concentration.js';
export { createGame, type GameOptions } from './game/create.js';
export { type Result, result } from './game/ending.js';
export { canReveal, legalMoves } from './game/legal.js';
export { endTurn, playTurn, reveal, skipTurn } from './game/moves.js';
export { DEFAULT_RULES, type RuleOptions, type Rules } from './game/rules.js';
export { type MatchKind, type Points, type Score, scoreCards } from './game/scoring.js';
export type { Game, Phase, Skip, Turn } from './game/state.js';
export type { ChanceOptions } from './random/chance.js';
export type { Rng } from './random/rng.js';
export { seededRng } from './random/seed.js';
export { replay, undo } from './saves/history.js';
export { restoreGame } from './saves/restore.js';
export { type Observation, observe } from './views/observe.js';
export type { Standing } from './views/standing.js';
export { type Cell, type View, view } from './views/view.js';
