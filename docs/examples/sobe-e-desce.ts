import type { Rng } from 'memoria-de-baralho';
import { type Card, deal, DECK, shuffle, type Suit } from 'memoria-de-baralho/cards';
import { createTable, endRound, startRound, type Table } from 'memoria-de-baralho/tricks';
import { playTricks } from './play-tricks.js';

/** The choices that a player makes before the tricks. */
export interface Choices {
  nameTrump(firstThree: readonly Card[]): Suit;
  sitsOut(hand: readonly Card[], trump: Suit): boolean;
  /** The cards to exchange. */
  discard(hand: readonly Card[], trump: Suit): readonly Card[];
}

const DOUBLES: Suit = 'p'; // clubs
const MAKES_ALL_PLAY: Suit = 'c'; // hearts

/** `satOut` is how many rounds running each seat has sat out. */
function dealRound(table: Table, satOut: number[], choices: Choices, rng: Rng): Table {
  const { hands: dealt, stock: undealt } = deal(shuffle(DECK, rng), { hands: 4, size: 5 });
  const leader = table.player;
  const trump = choices.nameTrump(dealt[leader]!.slice(0, 3));
  const hands = dealt.map((hand, seat) => {
    const mustPlay =
      seat === leader || trump === MAKES_ALL_PLAY || satOut[seat] === 2 || table.totals[seat]! <= 5;
    if (!mustPlay && choices.sitsOut(hand, trump)) return [];
    const discards = choices.discard(hand, trump);
    return hand.map((card) => (discards.includes(card) ? undealt.shift()! : card));
  });
  return startRound(table, { hands, trump });
}

/** Plays until somebody reaches 0. Returns each round as it was played, and the final totals. */
export function playSobeEDesce(
  choices: Choices,
  rng: Rng,
): { rounds: Table[]; totals: readonly number[]; winner: number } {
  let table = createTable({ totals: [20, 20, 20, 20] });
  let satOut = [0, 0, 0, 0];
  const rounds: Table[] = [];
  for (;;) {
    const started = dealRound(table, satOut, choices, rng);
    satOut = started.hands.map((hand, seat) => (hand.length === 0 ? satOut[seat]! + 1 : 0));
    const played = playTricks(started, rng);
    rounds.push(played);

    const stake = played.trump === DOUBLES ? 2 : 1;
    const points = played.tricksWon.map((won, seat) =>
      satOut[seat]! > 0 ? 0 : stake * (won > 0 ? -won : 5),
    );
    table = endRound(played, points);
    // If two reach 0 in one round, the winner is the one who got there on the earlier trick.
    const left = [...played.totals];
    const last = played.tricks.find(({ winner }) => (left[winner]! -= stake) <= 0);
    if (last) return { rounds, totals: table.totals, winner: last.winner };
  }
}
