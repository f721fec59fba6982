import { Client } from 'boardgame.io/dist/cjs/client.js';
import { endInDraft, revealInDraft, setUp } from './rules.js';

// One headless client for all games, with no undo stack and no debug panel.
const client = Client({
  numPlayers: 2,
  debug: false,
  game: {
    disableUndo: true,
    setup: () => setUp([]),
    moves: {
      deal: (_, board) => setUp(board),
      reveal: ({ G }, position) => revealInDraft(G, position),
      finish: ({ G, events }) => {
        endInDraft(G);
        events.endTurn();
      },
    },
    endIf: ({ G }) => G.phase === 'over',
  },
});

export function play({ board, turns }) {
  client.reset();
  client.moves.deal(board);
  for (const turn of turns) {
    client.moves.reveal(turn[0]);
    client.moves.reveal(turn[1]);
    client.moves.finish();
  }
  return client.getState().G.scores;
}
