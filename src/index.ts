/**
 * The engine: deal a game, play it, show it and save it.
 *
 * @module memoria-de-baralho
 */
export { GameError, type GameErrorCode } from './base/error.js';
export type { Card, Rank, Suit } from './cards/card.js';
export { type ConcentrationOptions, createConcentration } from './game/concentration.js';
export { createGame, type GameOptions, type RuleOptions } from './game/create.js';
export { canReveal, endTurn, legalMoves, playTurn, reveal, skipTurn } from './game/moves.js';
export { replay, undo } from './game/replay.js';
export { restoreGame } from './game/restore.js';
export { result, scoreCards } from './game/result.js';
export { type Cell, type LastTurn, observe, type View, view } from './game/view.js';
export type { ChanceOptions } from './random/chance.js';
export type { Rng } from './random/rng.js';
export { seededRng } from './random/seed.js';
export type { Result } from './rules/ending.js';
export type { Observation, Standing } from './rules/observation.js';
export { DEFAULT_RULES, type Rules } from './rules/rules.js';
export type { MatchKind, Points, Score } from './rules/scoring.js';
export type { Game, Phase, Position, Skip, Turn } from './rules/state.js';
