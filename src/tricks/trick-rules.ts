import { type Card, type Rank, rankOf, type Suit, suitOf } from '../cards/card.js';
import { followOf, stockOf, type Table } from './table.js';

/** Every seat, in the order of play, starting with `first`. */
export function seatsFrom({ names }: Table, first: number): number[] {
  return names.map((_, offset) => (first + offset) % names.length);
}

/** A table between rounds, made of what outlasts a round. */
export function waitingTable(kept: Pick<Table, 'names' | 'order' | 'round' | 'totals'>): Table {
  const { names, order, round, totals } = kept;
  return {
    version: 1,
    names,
    order,
    phase: 'waiting',
    round,
    trump: null,
    hands: names.map(() => []),
    player: round % names.length,
    trick: [],
    tricks: [],
    tricksWon: names.map(() => 0),
    totals,
  };
}

function mustFollowSuit(table: Table): boolean {
  const follow = followOf(table);
  return follow === 'after-stock' ? stockOf(table).length === 0 : follow === 'always';
}

export function playableIn(table: Table): Card[] {
  const hand = [...table.hands[table.player]!];
  const [lead] = table.trick;
  if (!lead || !mustFollowSuit(table)) return hand;
  const following = hand.filter((card) => suitOf(card) === suitOf(lead.card));
  return following.length > 0 ? following : hand;
}

export function winnerOf(
  cards: readonly Card[],
  trump: Suit | null,
  order: readonly Rank[],
): number {
  const winningSuit = cards.some((card) => suitOf(card) === trump) ? trump : suitOf(cards[0]!);
  const strengths = cards.map((card) =>
    suitOf(card) === winningSuit ? order.indexOf(rankOf(card)) : -1,
  );
  return strengths.indexOf(Math.max(...strengths));
}

function hasPlayed({ trick }: Table, seat: number): boolean {
  return trick.some((play) => play.player === seat);
}

/** The table after the seat on turn has played a card that it holds. */
export function afterPlay(table: Table, card: Card): Table {
  const { player, hands } = table;
  const played = {
    ...table,
    hands: hands.map((hand) => hand.filter((held) => held !== card)),
    trick: [...table.trick, { player, card }],
  };
  const next = seatsFrom(table, player).find(
    (seat) => hands[seat]!.length > 0 && !hasPlayed(played, seat),
  );
  return next === undefined ? afterTrick(played) : { ...played, player: next };
}

function afterTrick(table: Table): Table {
  const plays = table.trick;
  const cards = plays.map((play) => play.card);
  const winner = plays[winnerOf(cards, table.trump, table.order)]!.player;
  const inPlay = seatsFrom(table, winner).filter((seat) => hasPlayed(table, seat));
  const drawn = afterDraw(table, inPlay);
  return {
    ...drawn,
    phase: drawn.hands[winner]!.length === 0 ? 'review' : 'playing',
    player: winner,
    trick: [],
    tricks: [...table.tricks, { winner, plays }],
    tricksWon: table.tricksWon.map((won, seat) => (seat === winner ? won + 1 : won)),
  };
}

/** Each of these seats, in order, draws a card from the stock. */
function afterDraw(table: Table, seats: readonly number[]): Table {
  const stock = stockOf(table);
  if (stock.length === 0) return table;
  const drawnBy = (seat: number): Card[] => stock.filter((_, index) => seats[index] === seat);
  const hands = table.hands.map((hand, seat) => [...hand, ...drawnBy(seat)]);
  return { ...table, hands, stock: stock.slice(seats.length) };
}
