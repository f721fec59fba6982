import { GameError } from '../error.js';
import { describe } from '../input/describe.js';
import type { Card, Suit } from './card.js';
import { cardName } from './names.js';
import { fold, isJoiner, isMissingRank, rankBeside, suitsAfter, suitsBefore } from './spellings.js';

const MAX_CHARACTERS = 100_000;
// Normalising a long run of accents takes quadratic time, and no card has so long a word.
const MAX_WORD = 32;

const SEPARATORS = /[,;.|/{}[\]()"'\n\r\u0085\u2028\u2029]/;
const WORD = /[^\s\u200b]+/g;
const INVISIBLE = /[^\P{Cf}\u200b]/gu;

function refuseText(cause: string, got: unknown): never {
  throw new GameError('invalid-card', `${cause}; got ${describe(got)}.`);
}

function refuseSpelling(typed: string): never {
  refuseText('Expected a card, as a code, a rank with a suit symbol, or a name in words', typed);
}

/** The card that a rank and a suit spell, in either order, if they spell one. */
function readParts(first: string, second: string, typed: string): Card | undefined {
  const read = (suits: Suit[], rankWord: string, suitWord: string): Card | undefined => {
    if (suits.length === 0) return undefined;
    if (isMissingRank(rankWord)) refuseText('This deck has no eights, nines or tens', typed);
    const rank = rankBeside(rankWord, suitWord);
    if (!rank) return undefined;
    const cards = suits.map((suit): Card => `${suit}${rank}`);
    if (cards.length === 1) return cards[0];
    const readings = cards.map((card) => `"${card}" (${cardName(card)}, ${cardName(card, 'pt')})`);
    return refuseText(`C after a rank is ambiguous: write ${readings.join(' or ')}`, typed);
  };
  return read(suitsBefore(first), second, first) ?? read(suitsAfter(second), first, second);
}

/** Reads a card that has no space in it, such as `pk`, `K♣` or `AD`. */
function readWord(typed: string): Card | undefined {
  const word = fold(typed);
  // With its accent, `ás` is a rank that lacks a suit, not the A and S of the ace of spades.
  if (word === 'as' && typed.normalize('NFD').length > 2) return undefined;
  const [first, last] = [word.slice(0, 1), word.slice(-1)];
  return readParts(first, word.slice(1), typed) ?? readParts(word.slice(0, -1), last, typed);
}

/** Reads the card that starts the words, preferring the longest spelling, and counts its words. */
function readCard(words: readonly string[]): [card: Card, length: number] {
  const folded = words.map(fold);
  const length = isJoiner(folded[1]) ? 3 : 2;
  const typed = words.slice(0, length).join(' ');
  const last = folded[length - 1];
  const inParts = last && readParts(folded[0]!, last, typed);
  if (inParts) return [inParts, length];
  return [readWord(words[0]!) ?? refuseSpelling(length === 3 ? typed : words[0]!), 1];
}

/**
 * Reads a list of cards as people type them, in any spelling that {@link parseCard} takes.
 *
 * Spaces, commas, semicolons or line ends part the cards; brackets and quotes are passed over.
 *
 * @throws `invalid-card` for the first spelling that is unknown or ambiguous, and for text over
 * 100,000 characters.
 * @example
 * ```ts
 * import { parseCards } from 'memoria-de-baralho/cards';
 *
 * parseCards('{ca o4 p7}'); // => ['ca', 'o4', 'p7']
 * parseCards('rei de paus, Q♥;'); // => ['pk', 'cq']
 * ```
 * @group Reading typed cards
 */
export function parseCards(text: string): Card[] {
  if (typeof text !== 'string' || text.length > MAX_CHARACTERS) {
    refuseText(`Expected text of at most ${MAX_CHARACTERS} characters`, text);
  }
  const cards: Card[] = [];
  for (const phrase of text.replace(INVISIBLE, '').split(SEPARATORS)) {
    const words: string[] = phrase.match(WORD) ?? [];
    for (const word of words) if (word.length > MAX_WORD) refuseSpelling(word);
    for (let at = 0; at < words.length;) {
      const [card, length] = readCard(words.slice(at, at + 3));
      cards.push(card);
      at += length;
    }
  }
  return cards;
}

/**
 * Reads one card as people type it: a code, a rank with a suit's symbol or letter, or a name in
 * Portuguese or English, in any letter case and with or without accents.
 *
 * @throws `invalid-card` unless the text is exactly one card. `KC` is refused, because C may be
 * copas or clubs.
 * @example
 * ```ts
 * import { parseCard } from 'memoria-de-baralho/cards';
 *
 * ['PK', 'K♣', 'rei de paus', 'King of Clubs'].map(parseCard); // => ['pk', 'pk', 'pk', 'pk']
 * ```
 * @group Reading typed cards
 */
export function parseCard(text: string): Card {
  const cards = parseCards(text);
  if (cards.length !== 1) {
    refuseText(`Expected one card, not ${cards.length} (parseCards reads a list)`, text);
  }
  return cards[0]!;
}
