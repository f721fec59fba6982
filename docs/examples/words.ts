import type { Cell, LastTurn, View } from 'memoria-de-baralho';
import { cardLabel } from 'memoria-de-baralho/cards';

const KINDS = { pair: 'a pair', suit: 'the same suit', rank: 'the same rank', none: 'no match' };

const IMAGE_FILE = /^(data:image\/|blob:|https?:)|\.(avif|gif|jpe?g|png|svg|webp)(\?.*)?$/i;
const IMAGE_STYLE = { width: '100%', aspectRatio: '1', objectFit: 'contain' } as const;

/** What a cell shows: its face in a picture game, and otherwise its card. */
export function labelOf({ card, face }: Cell): string {
  return card ? (face ?? cardLabel(card)) : '?';
}

/** The attributes of the cell's `<img>`, if its face is the address of an image. */
export function imageOf({ face }: Cell): { src: string; alt: string; style: object } | undefined {
  if (!face || !IMAGE_FILE.test(face)) return undefined;
  const alt = /^(data|blob):/.test(face)
    ? 'a picture'
    : face.replace(/\?.*/, '').replace(/.*\/|\.\w+$/g, '');
  return { src: face, alt, style: IMAGE_STYLE };
}

/** The style of the board. Its cells are square, so an image moves nothing. */
export function gridOf({ rules }: View): Record<string, string> {
  return {
    display: 'grid',
    gridTemplateColumns: `repeat(${rules.columns}, 4em)`,
    gridAutoRows: '4em',
  };
}

function lastTurnOf({ player, kind, skipped }: LastTurn): string {
  return `Player ${player + 1} ${skipped ? 'ran out of time' : `found ${KINDS[kind]}`}.`;
}

function nextOf({ player, result }: View): string {
  if (!result) return `Player ${player + 1} to play.`;
  if (result.scores.length === 1)
    return result.reason === 'board-cleared' ? 'Done!' : 'Out of turns.';
  return result.winner === null ? 'A draw.' : `Player ${result.winner + 1} wins.`;
}

/** The scores, what just happened, and whose turn it is. */
export function statusOf(table: View): string {
  const last = table.last ? ` ${lastTurnOf(table.last)}` : '';
  return `${table.scores.join(' – ')}.${last} ${nextOf(table)}`;
}
