import { createGame, type Game, view } from 'memoria-de-baralho';
import { DECK } from 'memoria-de-baralho/cards';

const EMOJI = ['🐙', '🦊', '🐝', '🐢', '🦉', '🐳', '🦀', '🐓'];

// Any eight cards will do: with no points for a suit or a rank, they are only labels.
const CARDS = DECK.slice(0, EMOJI.length);

export function createConcentration(seed?: number | string): Game {
  return createGame({
    rows: 4,
    columns: 4,
    deck: CARDS,
    points: { pair: 1, suit: 0, rank: 0 },
    turnsPerPlayer: null,
    extraTurnOnMatch: true,
    seed,
  });
}

export function draw(game: Game): string {
  return view(game)
    .cells.map(({ card, column }) => {
      const face = card === null ? '⬜' : EMOJI[CARDS.indexOf(card)];
      return `${face}${column === game.rules.columns - 1 ? '\n' : ' '}`;
    })
    .join('');
}
