/**
 * Seats two players who miss once and then take each pair. It resolves with the result that each is
 * sent. They click on a later turn of the event loop, as over a network.
 */
export function playMatch(room) {
  const { board } = room.getGame();
  const pairs = [...new Set(board)].map((card) => [board.indexOf(card), board.lastIndexOf(card)]);
  const turns = [[pairs[0][0], pairs[1][0]], ...pairs];
  const playAt = (seat) =>
    new Promise((resolve) => {
      const { flip } = room.join(seat, ({ flippable, result, revealed, stamp, turnsPlayed }) => {
        if (result) resolve(result);
        else if (flippable.length > 0)
          setImmediate(() => flip(stamp, turns[turnsPlayed][revealed.length]));
      });
    });
  return Promise.all([0, 1].map(playAt));
}
