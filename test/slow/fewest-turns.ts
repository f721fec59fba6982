// The least mean number of turns, by trying every choice of two places. It assumes no strategy.
// A board is a list with a card for each place that is still in play, or null if it is unseen.

const memo = new Map();

/** The mean of `then(board)` over the cards that a place may turn out to hold. */
function afterShowing(board, place, then) {
  if (board[place] !== null) return then(board);
  const seen = board.filter((card) => card !== null);
  const twins = seen.filter((card) => seen.indexOf(card) === seen.lastIndexOf(card));
  const fresh = [...board.keys()]
    .filter((card) => !seen.includes(card))
    .slice(0, board.length / 2 - new Set(seen).size);
  const unseen = [...twins, ...fresh, ...fresh];
  return unseen.reduce((sum, card) => sum + then(board.with(place, card)), 0) / unseen.length;
}

/** `up` are the places shown in this turn, and `atStart` is the board before it. */
function turnsFrom(board, up, atStart) {
  if (up.length === 2) {
    const rest =
      board[up[0]] === board[up[1]] ? board.filter((_, place) => !up.includes(place)) : board;
    // A turn that finds nothing and shows nothing new can only waste time.
    return rest === atStart ? Infinity : 1 + fromStart(rest);
  }
  const places = [...board.keys()].filter((place) => !up.includes(place));
  return Math.min(
    ...places.map((place) =>
      afterShowing(board, place, (next) => turnsFrom(next, [...up, place], atStart)),
    ),
  );
}

function fromStart(board) {
  if (board.length === 0) return 0;
  const key = board.map((card) => (card === null ? '?' : board.indexOf(card))).join('');
  if (!memo.has(key)) memo.set(key, turnsFrom(board, [], board));
  return memo.get(key);
}

export function fewestTurns({ known, matched, revealed }) {
  const places = [...known.keys()].filter((place) => !matched.includes(place));
  const board = places.map((place) => known[place]);
  return revealed.length === 0
    ? fromStart(board)
    : turnsFrom(
        board,
        revealed.map((place) => places.indexOf(place)),
      );
}
