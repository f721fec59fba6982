import { ended, revealed, setUp } from './rules.js';

export function play({ board, turns }) {
  let state = setUp(board);
  for (const turn of turns) state = ended(revealed(revealed(state, turn[0]), turn[1]));
  return state.scores;
}
