// Parses one typed card, of one to three words.
import { GameError } from '../base/error.js';
import { describe } from '../base/faults.js';
import type { Card, Suit } from './card.js';
import { cardName, type Locale } from './names.js';
import { isJoiner, isMissingRank, rankOfWord, suitsAfter, suitsBefore } from './spellings.js';

/** A word as it was typed, and without its letter case and accents. */
export interface Word {
  readonly typed: string;
  readonly normalized: string;
}

export function throwInvalidCard(cause: string, got: unknown): never {
  throw new GameError('invalid-card', `${cause}; got ${describe(got)}.`);
}

export function throwUnknownSpelling(typed: string): never {
  throwInvalidCard(
    'Expected a card, as a code, a rank with a suit symbol, or a name in words',
    typed,
  );
}

export function assertRankExists(word: string, typed: string): void {
  if (isMissingRank(word)) throwInvalidCard('This deck has no eights, nines or tens', typed);
}

export function typedText(words: readonly Word[]): string {
  return words.map((word) => word.typed).join(' ');
}

/** The card that a rank and a suit spell, in either order, if they spell one. */
function parseParts(
  first: string,
  second: string,
  typed: string,
  locale: Locale | undefined,
): Card | undefined {
  const read = (suits: Suit[], rankWord: string, suitWord: string): Card | undefined => {
    if (suits.length === 0) return undefined;
    assertRankExists(rankWord, typed);
    const rank = rankOfWord(rankWord, suitWord);
    if (!rank) return undefined;
    const cards = suits.map((suit): Card => `${suit}${rank}`);
    if (cards.length === 1) return cards[0];
    const meanings = cards.map((card) => `"${card}" (${cardName(card)}, ${cardName(card, 'pt')})`);
    return throwInvalidCard(
      `C after a rank is ambiguous: pass the locale 'en' or 'pt', or write ${meanings.join(' or ')}`,
      typed,
    );
  };
  return (
    read(suitsBefore(first, locale), second, first) ??
    read(suitsAfter(second, locale), first, second)
  );
}

/** Parses a card that has no space in it, such as `pk`, `K♣` or `AD`. */
export function parseWord(
  { typed, normalized }: Word,
  locale: Locale | undefined,
): Card | undefined {
  // With its accent, `ás` is a rank that lacks a suit, not the A and S of the ace of spades.
  if (normalized === 'as' && typed.normalize('NFD').length > 2) return undefined;
  return (
    parseParts(normalized.slice(0, 1), normalized.slice(1), typed, locale) ??
    parseParts(normalized.slice(0, -1), normalized.slice(-1), typed, locale)
  );
}

/** The words that a card of several words would take up here: `K ♣`, or `rei de paus`. */
export function longSpellingAt(words: readonly Word[], at: number): Word[] {
  return words.slice(at, at + (isJoiner(words[at + 1]?.normalized) ? 3 : 2));
}

export function parseLongSpelling(
  words: readonly Word[],
  locale: Locale | undefined,
): Card | undefined {
  if (words.length < 2) return undefined;
  return parseParts(words[0]!.normalized, words.at(-1)!.normalized, typedText(words), locale);
}
