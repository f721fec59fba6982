// A game, an observation and their parts. Each entry that takes either exports these, so that a
// library which imports only that entry can name them in its own declarations.
export type { Card } from '../cards/card.js';
export type { Observation, Standing } from './observation.js';
export type { Rules } from './rules.js';
export type { MatchKind, Points } from './scoring.js';
export type { Game, Phase, Skip, Turn } from './state.js';
