import { produce } from 'immer';
import { endInDraft, revealInDraft, setUp } from './rules.js';

const reveal = produce(revealInDraft);
const endTurn = produce(endInDraft);

export function play({ board, turns }) {
  let state = setUp(board);
  for (const turn of turns) state = endTurn(reveal(reveal(state, turn[0]), turn[1]));
  return state.scores;
}
