import type { Card } from './card.js';
import { type Locale, validateLocale } from './names.js';
import { throwInvalidCard, throwUnknownSpelling, type Word } from './parse-card.js';
import { parseSentence } from './parse-sentence.js';
import { normalizeWord } from './spellings.js';

const MAX_CHARACTERS = 100_000;
// Normalizing a long run of accents takes quadratic time, and no card has so long a word.
const MAX_WORD = 32;

const SENTENCE_ENDS = /[;.|/{}[\]()\n\r\u0085\u2028\u2029]/;
// The curly and angle quotes are escaped, so that the script works in a page with no charset.
const WORD = /[^\s\u200b"'`\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb\u2039\u203a]+/g;
const INVISIBLE = /[^\P{Cf}\u200b]/gu;

function wordsOf(clause: string): Word[] {
  return (clause.match(WORD) ?? []).map((typed) =>
    typed.length > MAX_WORD
      ? throwUnknownSpelling(typed)
      : { typed, normalized: normalizeWord(typed) },
  );
}

/**
 * Reads a list of cards as people type them, in any spelling that {@link parseCard} takes.
 *
 * Cards are separated by spaces, commas, semicolons, line ends, "e" or "and". Brackets, quotes and
 * articles are ignored. Ranks may share a suit that is named last, as in `rei e dama de copas`.
 *
 * @param text - The list, of up to 100,000 characters.
 * @param locale - The language of the suits' letters, as for {@link parseCard}.
 * @returns A new array of the cards' codes, in the order written.
 * @throws `invalid-card` if the text is too long, or a word is unknown or ambiguous, naming that
 * word; `invalid-option` if `locale` is another language.
 * @example
 * ```ts
 * import { parseCards } from 'memoria-de-baralho/cards';
 *
 * parseCards('{ca o4 p7}'); // => ['ca', 'o4', 'p7']
 * parseCards('rei e dama de copas'); // => ['ck', 'cq']
 * parseCards('2C 7S QC', 'en'); // => ['p2', 'e7', 'pq']
 * ```
 * @group Reading typed cards
 */
export function parseCards(text: string, locale?: Locale | number): Card[] {
  if (typeof text !== 'string' || text.length > MAX_CHARACTERS) {
    throwInvalidCard(`Expected text of at most ${MAX_CHARACTERS} characters`, text);
  }
  const language =
    locale === undefined || typeof locale === 'number' ? undefined : validateLocale(locale);
  return text
    .replace(INVISIBLE, '')
    .split(SENTENCE_ENDS)
    .flatMap((sentence) => parseSentence(sentence.split(',').map(wordsOf), language));
}

/**
 * Reads one card as people type it: a code, a rank with a suit's symbol or letter, or a name in
 * Portuguese or English. Letter case and accents make no difference.
 *
 * @param text - The card.
 * @param locale - The language of the suits' letters: H, D, C and S for `'en'`, and C, O, P and E
 * for `'pt'`. By default both are read, but `KC` is refused, as C may be copas or clubs. A number
 * is ignored, so that `list.map(parseCard)` works.
 * @returns The card's code.
 * @throws `invalid-card` if the text is not exactly one card, or is ambiguous; `invalid-option` if
 * `locale` is another language.
 * @example
 * ```ts
 * import { parseCard } from 'memoria-de-baralho/cards';
 *
 * ['PK', 'K♣', 'rei de paus', 'King of Clubs'].map(parseCard); // => ['pk', 'pk', 'pk', 'pk']
 * parseCard('KC', 'en'); // => 'pk'
 * ```
 * @group Reading typed cards
 */
export function parseCard(text: string, locale?: Locale | number): Card {
  const cards = parseCards(text, locale);
  if (cards.length !== 1) {
    throwInvalidCard(`Expected one card, not ${cards.length} (parseCards reads a list)`, text);
  }
  return cards[0]!;
}
