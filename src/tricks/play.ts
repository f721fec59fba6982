import { type Card, checkCard, suitOf } from '../cards/card.js';
import { GameError } from '../error.js';
import { readTable } from './guard.js';
import { bySeat, checkPhase, SEATS, type Table } from './table.js';
import { winnerOf } from './winner.js';

function playableIn(table: Table): Card[] {
  const hand = table.hands[table.player]!;
  const [lead] = table.trick;
  const following = hand.filter((card) => lead && suitOf(card) === suitOf(lead.card));
  return following.length > 0 ? following : [...hand];
}

/**
 * Lists the cards that the seat on turn may play: those of the suit led if it has any, else all.
 * There are none outside the `playing` phase.
 *
 * @throws `invalid-state` if `table` is not a table.
 * @example
 * ```ts
 * import { createTable, legalCards, playCard, startRound } from 'memoria-de-baralho/tricks';
 *
 * const table = startRound(createTable(), {
 *   hands: [['ck', 'o2'], ['c7', 'ea'], ['cq', 'o3'], ['c2', 'o4']],
 * });
 * legalCards(playCard(table, 'ck')); // => ['c7']
 * ```
 * @group Playing
 */
export function legalCards(table: Table): Card[] {
  table = readTable(table);
  return playableIn(table);
}

function checkPlay(table: Table, card: Card): void {
  const legal = playableIn(table);
  if (legal.includes(checkCard(card))) return;
  if (table.hands[table.player]!.includes(card)) {
    const led = suitOf(legal[0]!);
    throw new GameError(
      'must-follow-suit',
      `Play a card of the suit led, "${led}"; got "${card}".`,
    );
  }
  throw new GameError('not-in-hand', `Play a card that seat ${table.player} holds; got "${card}".`);
}

function settleTrick(table: Table): Table {
  const plays = table.trick;
  const cards = plays.map((play) => play.card);
  const winner = plays[winnerOf(cards, table.trump, table.order)]!.player;
  return {
    ...table,
    phase: table.hands[winner]!.length === 0 ? 'review' : 'playing',
    player: winner,
    trick: Object.freeze([]),
    tricks: Object.freeze([...table.tricks, Object.freeze({ winner, plays })]),
    tricksWon: bySeat((seat) => table.tricksWon[seat]! + (seat === winner ? 1 : 0)),
  };
}

/**
 * Plays a card for the seat on turn. The fourth card settles the trick, and its winner leads.
 *
 * @throws `invalid-state`, `wrong-phase`, `invalid-card`, `not-in-hand` or `must-follow-suit`: the
 * first that applies.
 * @example
 * ```ts
 * import { createTable, playCard, startRound } from 'memoria-de-baralho/tricks';
 *
 * const table = startRound(createTable(), { hands: [['ck'], ['c7'], ['cq'], ['c2']] });
 * playCard(table, 'ck').trick; // => [{ player: 0, card: 'ck' }]
 * ```
 * @group Playing
 */
export function playCard(table: Table, card: Card): Table {
  table = readTable(table);
  checkPhase(table, 'playing');
  checkPlay(table, card);
  const { player } = table;
  const played: Table = {
    ...table,
    hands: bySeat((seat) => Object.freeze(table.hands[seat]!.filter((held) => held !== card))),
    player: (player + 1) % SEATS,
    trick: Object.freeze([...table.trick, Object.freeze({ player, card })]),
  };
  return Object.freeze(played.trick.length === SEATS ? settleTrick(played) : played);
}
