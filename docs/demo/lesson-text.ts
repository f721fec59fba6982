// What the review says of a mistake: the card shown, the better choices, and the line after each.
import { cardLabel } from 'memoria-de-baralho/cards';
import type { Lesson } from './lessons.js';
import type { Line, LineTurn, Odds } from './line.js';
import { finalScoreOf } from './scoreboard.js';
import type { Wording } from './wording.js';

export function shownCardOf({ before, position, card }: Lesson, words: Wording): string {
  const place = words.at(position);
  return before.known[position] ? `${words.card(card)} (${place})` : words.turnedOut(place, card);
}

export function betterChoicesOf({ before, bestPositions }: Lesson, words: Wording): string {
  const choices = bestPositions.map((place) => {
    const card = before.known[place];
    return card ? `${words.card(card)} (${words.at(place)})` : words.anyUnseen;
  });
  return words.either([...new Set(choices)]);
}

function turnOf({ cards, points }: LineTurn, odds: Odds | null, words: Wording): string {
  const [first, second] = cards.map((card) => cardLabel(card));
  if (points === null) return first ? words.unseenSecond(first, odds!) : words.unseenFirst(odds!);
  return `${first ? words.both(first, second!) : words.lastPair}, ${words.points(points)}`;
}

/** A sentence for each turn, and one for the end of the game. */
export function sentencesOf({ turns, odds, result }: Line, words: Wording): string[] {
  const steps = turns.map((turn) => `${words.name(turn.player)}: ${turnOf(turn, odds, words)}.`);
  if (!result) return steps;
  const outcome = result.winner === null ? words.draw : words.wins(words.name(result.winner));
  return [...steps, `${outcome}: ${finalScoreOf(result)}.`];
}
