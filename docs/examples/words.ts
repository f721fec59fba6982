import type { Cell, LastTurn, View } from 'memoria-de-baralho';
import { cardImage, cardName } from 'memoria-de-baralho/cards';

const KINDS = { pair: 'a pair', suit: 'the same suit', rank: 'the same rank', none: 'no match' };

const IMAGE_FILE = /^(data:image\/|blob:|https?:)|\.(avif|gif|jpe?g|png|svg|webp)(\?.*)?$/i;
const style = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' } as const;

/** The words for what a cell shows. An image file is named without its folder and its ending. */
function nameOf({ card, face }: Cell): string {
  if (!face) return card ? cardName(card) : 'face down';
  if (!IMAGE_FILE.test(face)) return face;
  if (/^(data|blob):/.test(face)) return 'a picture';
  return face.replace(/\?.*/, '').replace(/.*\/|\.\w+$/g, '');
}

/** What a screen reader says for a cell's button. */
export function labelOf(cell: Cell): string {
  return `Card ${cell.position + 1}, ${nameOf(cell)}`;
}

/** The attributes of a cell's `<img>`. A picture game's face that is a word or an emoji has none. */
export function imageOf(
  cell: Cell,
): { src: string; alt: string; draggable: boolean; style: object } | undefined {
  if (cell.face && !IMAGE_FILE.test(cell.face)) return undefined;
  // An image that can be dragged would swallow a click in which the mouse slips.
  return { src: cell.face ?? cardImage(cell.card), alt: nameOf(cell), draggable: false, style };
}

/** The style of a cell's button. A card is a whole picture, and a face needs the button as its ground. */
export function buttonStyleOf({ face }: Cell): Record<string, string> {
  if (!face) return { padding: '0', border: '0', background: 'none' };
  // Longer text gets smaller type, and a word that is still too wide is broken.
  const longestWord = Math.max(...face.split(/\s/).map((word) => word.length));
  const size = Math.max(0.65, Math.min(1, 6 / longestWord, 18 / face.length));
  return { padding: '1px', fontSize: `${size}em`, overflowWrap: 'anywhere', overflow: 'auto' };
}

/** The style of the board. Each cell has a card's shape, so an image moves nothing. */
export function gridOf({ rules }: View): Record<string, string> {
  return {
    display: 'grid',
    gridTemplateColumns: `repeat(${rules.columns}, 4em)`,
    gridAutoRows: '5.2em',
    gap: '0.4em',
  };
}

function lastTurnOf({ player, kind, skipped }: LastTurn): string {
  return `Player ${player + 1} ${skipped ? 'ran out of time' : `found ${KINDS[kind]}`}.`;
}

function nextOf({ player, result }: View): string {
  if (!result) return `Player ${player + 1} to play.`;
  if (result.scores.length === 1)
    return result.reason === 'board-cleared' ? 'Done!' : 'Out of turns.';
  const leaders = result.leaders.map((seat) => `Player ${seat + 1}`).join(' and ');
  return result.winner === null ? `A draw between ${leaders}.` : `${leaders} wins.`;
}

/** The scores, what just happened, and whose turn it is. */
export function statusOf(view: View): string {
  const last = view.last ? ` ${lastTurnOf(view.last)}` : '';
  return `${view.scores.join(' – ')}.${last} ${nextOf(view)}`;
}
