import type { Card, Cell, Result, View } from 'memoria-de-baralho';
import { cardColor, cardLabel } from 'memoria-de-baralho/cards';
import type { Analysis, FlipReview } from 'memoria-de-baralho/solver';
import { COLUMNS, placeName } from './places.js';
import type { Text } from './text.js';

export interface Look {
  readonly text: Text;
  readonly names: readonly string[];
  readonly colour: boolean;
}

// Both are on white, so that a black suit shows on a dark terminal.
const INKS = { red: '\x1b[31;107m', black: '\x1b[30;107m' };
const WORST_FLIPS = 3;

function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

function face(card: Card, { colour }: Look): string {
  return colour ? `${INKS[cardColor(card)]}${cardLabel(card)}\x1b[0m` : cardLabel(card);
}

function cellText({ card, state }: Cell, look: Look): string {
  if (card === null) return '[░░]';
  return state === 'matched' ? ` ${face(card, look)} ` : `[${face(card, look)}]`;
}

export function boardText(view: View, look: Look): string {
  const scores = look.names.map((name, seat) => `${name}: ${view.scores[seat]}`);
  const rows = Array.from({ length: view.rules.rows }, (_, row) => {
    const cells = view.cells.filter((cell) => cell.row === row);
    return `${row + 1}  ${cells.map((cell) => cellText(cell, look)).join(' ')}`;
  });
  const status = [...scores, `${look.text.turnsLeft}: ${view.turnsLeft}`].join('   ');
  return [status, '', `    ${COLUMNS.join('    ')}`, ...rows, ''].join('\n');
}

export function turnText({ cells, revealed, pending, player }: View, look: Look): string {
  const cards = revealed.map((at) => `${placeName(at)} ${face(cells[at]!.card!, look)}`);
  const score = `${look.text.kinds[pending!.kind]}, ${pending!.points} ${look.text.points}`;
  return `${look.names[player]}: ${cards.join(' + ')}: ${score}.`;
}

export function hintText({ moves }: Analysis, { text }: Look): string {
  const lines = [...new Set(moves.map((move) => move.value))].map((value) => {
    const equals = moves.filter((move) => move.value === value);
    return `${percent(value).padStart(8)}  ${equals.map((move) => placeName(move.position)).join(' ')}`;
  });
  return [text.hint, ...lines].join('\n');
}

export function resultText({ winner, scores }: Result, { text, names }: Look): string {
  const verdict = winner === null ? text.draw : text.wins(names[winner]!);
  return `${verdict}: ${scores.toSorted((a, b) => b - a).join('–')}.`;
}

/** The worst flips of the seats that `isJudged` picks. */
export function reviewText(
  flips: readonly FlipReview[],
  isJudged: (seat: number) => boolean,
  { text, names }: Look,
): string {
  const lines = flips
    .map((flip, index) => ({ ...flip, turn: Math.floor(index / 2) + 1 }))
    .filter((flip) => flip.loss > 0 && isJudged(flip.player))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, WORST_FLIPS)
    .map(({ turn, player, position, best, value }) =>
      text.flip(turn, names[player]!, placeName(position), percent(best), percent(value)),
    );
  return lines.length > 0 ? [text.worstFlips, ...lines].join('\n  ') : text.flawless;
}
