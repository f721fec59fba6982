// The three rules of Memória de Baralho. fast-check tries each on many deals and many ways to play.
import * as fc from 'fast-check';
import { createGame, playTurn, result } from 'memoria-de-baralho';
import { expect, it } from 'vitest';

const seeds = fc.integer();

/** In a turn, the player picks two of the face-down cards, or picks one and peeks to find its twin. */
type Choice = { first: number; second: number; peeks: boolean };

/** Eleven turns, one more than a game can take. */
const plans = fc.array(fc.record({ first: fc.nat(11), second: fc.nat(11), peeks: fc.boolean() }), {
  minLength: 11,
  maxLength: 11,
});

/** Plays a game until the engine ends it, and gives each turn's two cards, `a` and `b`. */
function turnsOf(seed: number, plan: Choice[]) {
  const turns = [];
  let game = createGame({ seed });
  for (const { first, second, peeks } of plan) {
    if (result(game)) break;
    const { board, matched } = game;
    const faceDown = [...board.keys()].filter((position) => !matched.includes(position));
    const a = faceDown[first % faceDown.length]!;
    const others = faceDown.filter((position) => position !== a);
    const twin = others.find((position) => board[position] === board[a])!;
    const b = peeks ? twin : others[second % others.length]!;
    const before = game;
    game = playTurn(game, a, b);
    turns.push({ a: board[a]!, b: board[b]!, before, after: game });
  }
  return turns;
}

it('every deck has exactly two copies of each chosen card', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { board } = createGame({ seed });
      expect(new Set(board).size).toBe(6);
      for (const card of board) expect(board.filter((other) => other === card)).toHaveLength(2);
    }),
  );
});

it('a turn scores 50 for a pair, 30 for a suit, 20 for a rank or else 0, to its player', () => {
  fc.assert(
    fc.property(seeds, plans, (seed, plan) => {
      turnsOf(seed, plan).forEach(({ a, b, before, after }, turn) => {
        // A card is its suit, then its rank: 'pk' is the king of clubs.
        const points = a === b ? 50 : a[0] === b[0] ? 30 : a[1] === b[1] ? 20 : 0;
        const gains = after.scores.map((score, player) => score - before.scores[player]!);
        expect(gains).toEqual(turn % 2 === 0 ? [points, 0] : [0, points]);
      });
    }),
  );
});

it('the game ends after ten turns or when the board is clear, and not before', () => {
  fc.assert(
    fc.property(seeds, plans, (seed, plan) => {
      let pairsFound = 0;
      turnsOf(seed, plan).forEach(({ a, b, after }, turn) => {
        if (a === b) pairsFound++;
        expect(result(after) !== null).toBe(turn + 1 === 10 || pairsFound === 6);
      });
    }),
  );
});
