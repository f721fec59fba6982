import type { Cell, LastTurn, View } from 'memoria-de-baralho';
import { cardImage, cardName } from 'memoria-de-baralho/cards';

const KINDS = { pair: 'a pair', suit: 'the same suit', rank: 'the same rank', none: 'no match' };

const IMAGE_FILE = /^(data:image\/|blob:|https?:)|\.(avif|gif|jpe?g|png|svg|webp)(\?.*)?$/i;
const style = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' } as const;

/** The attributes of a cell's `<img>`. A picture game's face that is a word or an emoji has none. */
export function imageOf({
  card,
  face,
}: Cell): { src: string; alt: string; style: object } | undefined {
  if (!face) return { src: cardImage(card), alt: card ? cardName(card) : 'face down', style };
  if (!IMAGE_FILE.test(face)) return undefined;
  const alt = /^(data|blob):/.test(face)
    ? 'a picture'
    : face.replace(/\?.*/, '').replace(/.*\/|\.\w+$/g, '');
  return { src: face, alt, style };
}

/** The style of a cell's button. A card is a whole picture, and a face needs the button as its ground. */
export function buttonStyleOf({ face }: Cell): Record<string, string> {
  return face ? {} : { padding: '0', border: '0', background: 'none' };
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
  return result.winner === null ? 'A draw.' : `Player ${result.winner + 1} wins.`;
}

/** The scores, what just happened, and whose turn it is. */
export function statusOf(view: View): string {
  const last = view.last ? ` ${lastTurnOf(view.last)}` : '';
  return `${view.scores.join(' – ')}.${last} ${nextOf(view)}`;
}
