import type { Card } from '../cards/card.js';
import type { Rng } from '../random/rng.js';
import { drawFrom } from '../random/shuffle.js';
import { cellCount, type Rules } from './rules.js';
import type { Game, State } from './state.js';

/** What is settled before the first move. */
export type Setup = Pick<Game, 'rules' | 'board' | 'faces' | 'firstPlayer' | 'sharedFaces'>;

/** Draws the cards, lays each twice and shuffles. A seed's deal depends on this order of draws. */
export function dealBoard(rules: Rules, rng: Rng): Card[] {
  const chosen = drawFrom([...rules.deck], cellCount(rules) / 2, rng);
  return drawFrom([...chosen, ...chosen], cellCount(rules), rng);
}

export function startGame({ rules, board, faces, firstPlayer = 0, sharedFaces }: Setup): State {
  return {
    rules,
    board,
    phase: 'first',
    player: firstPlayer,
    revealed: [],
    matched: [],
    scores: Array<number>(rules.players).fill(0),
    turns: [],
    skips: [],
    firstPlayer,
    ...(faces && { faces }),
    ...(sharedFaces && { sharedFaces }),
  };
}
