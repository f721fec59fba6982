import { type Rank, RANKS, type Suit, SUITS } from './card.js';
import { type Locale, NAMES, SUIT_SYMBOLS } from './names.js';

// Besides the codes, symbols and names that the library prints, people write these.
// prettier-ignore
const OTHER_RANK_WORDS: Readonly<Partial<Record<Rank, readonly string[]>>> = {
  2: ['dois', 'deuce'], 3: ['tres'], 4: ['quatro'], 5: ['cinco'], 6: ['seis'],
  7: ['bisca', 'manilha'], j: ['conde'], q: ['rainha'],
};
const OTHER_SYMBOLS: Readonly<Record<Suit, string>> = { c: '♡❤', o: '♢', p: '♧', e: '♤' };
const ENGLISH_LETTERS: Readonly<Record<Suit, string>> = { c: 'h', o: 'd', p: 'c', e: 's' };
const PORTUGUESE_LETTERS: Readonly<Partial<Record<Rank, string>>> = { j: 'v', q: 'd', k: 'r' };
const MISSING_RANK = /^(8|9|10|t|oito|nove|dez|eight|nine|ten)$/;

/** Drops letter case, accents and the marks that make a symbol an emoji. */
export function normalizeWord(word: string): string {
  return word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

// The functions below take normalized words.

export function isJoiner(word: string | undefined): boolean {
  return word === NAMES.en.of || word === NAMES.pt.of;
}

export function isMissingRank(word: string): boolean {
  return MISSING_RANK.test(word);
}

function isSymbolOf(suit: Suit, word: string): boolean {
  return [SUIT_SYMBOLS[suit], ...OTHER_SYMBOLS[suit]].includes(word);
}

function isNameOf(suit: Suit, word: string): boolean {
  return [NAMES.en, NAMES.pt].some(({ suits }) => [word, `${word}s`].includes(suits[suit]));
}

function isLetterOf(suit: Suit, word: string, locale: Locale): boolean {
  return word === (locale === 'en' ? ENGLISH_LETTERS[suit] : suit);
}

export function isSuitName(word: string): boolean {
  return SUITS.some((suit) => isNameOf(suit, word));
}

/**
 * The suits that a word may mean before a rank. With no locale, English letters are left out: if
 * `HK` were read, its writer's `CK` would silently become the king of hearts.
 */
export function suitsBefore(word: string, locale: Locale | undefined): Suit[] {
  return SUITS.filter((suit) => isLetterOf(suit, word, locale ?? 'pt') || isSymbolOf(suit, word));
}

/** The suits that a word may mean after a rank. With no locale, C is both copas and clubs. */
export function suitsAfter(word: string, locale: Locale | undefined): Suit[] {
  return SUITS.filter(
    (suit) =>
      isLetterOf(suit, word, locale ?? 'pt') ||
      isLetterOf(suit, word, locale ?? 'en') ||
      isSymbolOf(suit, word) ||
      isNameOf(suit, word),
  );
}

/** The rank that a word means. R, D and V count only beside a symbol, or `de` would be a card. */
export function rankOfWord(word: string, suitWord: string = ''): Rank | undefined {
  const besideSymbol = SUITS.some((suit) => isSymbolOf(suit, suitWord));
  return RANKS.find(
    (rank) =>
      [rank, NAMES.en.ranks[rank], normalizeWord(NAMES.pt.ranks[rank])].includes(word) ||
      OTHER_RANK_WORDS[rank]?.includes(word) ||
      (besideSymbol && word === PORTUGUESE_LETTERS[rank]),
  );
}
