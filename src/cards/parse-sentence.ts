// Parses a sentence of typed cards. Its difficulty is that "e", "o" and "a" are Portuguese words as
// well as the letters of spades, diamonds and the ace.
import { type Card, isCard, type Rank, suitOf } from './card.js';
import type { Locale } from './names.js';
import {
  assertRankExists,
  longSpellingAt,
  parseLongSpelling,
  parseWord,
  throwInvalidCard,
  throwUnknownSpelling,
  typedText,
  type Word,
} from './parse-card.js';
import { isJoiner, isSuitName, rankOfWord } from './spellings.js';

/** The words between two commas. */
type Clause = readonly Word[];

type Item = { readonly typed: string } & (
  | { readonly kind: 'card'; readonly card: Card; readonly isNamed: boolean }
  | { readonly kind: 'rank'; readonly rank: Rank }
  | { readonly kind: 'and' }
);

interface Style {
  readonly locale: Locale | undefined;
  /** Whether the sentence names a suit in words. */
  readonly hasNames: boolean;
  /** Whether the clause has nothing but codes and lone letters or digits, as in `7 e 2 o`. */
  readonly isTerse: boolean;
}

const SUIT_LOOKALIKES = ['e', 'o'];
const ANDS = ['e', 'and', '&'];
const MASCULINE_ARTICLES = ['o', 'um'];
const ARTICLES = ['o', 'um', 'uma', 'the', 'an'];

function isTerse({ normalized }: Word): boolean {
  return /^\w$/.test(normalized) || isCard(normalized);
}

/** Whether a spelling of two words would take "e" or "o" for a suit where it is a word. */
function mistakesWordForSuit(
  [first, second, third]: readonly Word[],
  endsClause: boolean,
  style: Style,
): boolean {
  if (third) return false;
  if (SUIT_LOOKALIKES.includes(first!.normalized)) return style.hasNames || !style.isTerse;
  // `7 e` at the end of a clause is a card, but `rei e` is a line that was wrapped too soon.
  const isShort = style.isTerse || (endsClause && isTerse(first!));
  return SUIT_LOOKALIKES.includes(second?.normalized ?? '') && !isShort;
}

/** "a" is an article in `a dama` and `a Q♥`, but may be an ace in `A Q♥` and `a q♥`. */
function isArticle({ typed, normalized }: Word, next: Word | undefined): boolean {
  if (!next || ANDS.includes(next.normalized)) return false;
  if (normalized !== 'a') return ARTICLES.includes(normalized);
  const isRankInWords = next.normalized.length > 2 && rankOfWord(next.normalized) !== undefined;
  return isRankInWords || (typed === 'a' && !/^[a-z]/.test(next.typed));
}

/** Parses a card, a lone rank or an "and", preferring the longest spelling, and counts its words. */
function parseItem(
  clause: Clause,
  at: number,
  style: Style,
): [item: Item | undefined, length: number] {
  const [word, next] = [clause[at]!, clause[at + 1]];
  const { typed, normalized } = word;
  const long = longSpellingAt(clause, at);
  const isMistaken = mistakesWordForSuit(long, at + long.length === clause.length, style);
  const longCard = isMistaken ? undefined : parseLongSpelling(long, style.locale);
  if (longCard) {
    const isNamed = isSuitName(long.at(-1)!.normalized);
    return [{ kind: 'card', card: longCard, isNamed, typed: typedText(long) }, long.length];
  }
  // In `o as`, the article shows that "as" is `ás` without its accent, and not the ace of spades.
  const isAce =
    normalized === 'as' && MASCULINE_ARTICLES.includes(clause[at - 1]?.normalized ?? '');
  const card = isAce ? undefined : parseWord(word, style.locale);
  if (card) return [{ kind: 'card', card, isNamed: false, typed }, 1];
  if (ANDS.includes(normalized)) return [{ kind: 'and', typed }, 1];
  if (isArticle(word, next)) return [undefined, 1];
  const rank = rankOfWord(normalized);
  if (rank && (!next || ANDS.includes(next.normalized))) return [{ kind: 'rank', rank, typed }, 1];
  assertRankExists(normalized, typed);
  return throwUnknownSpelling(isJoiner(next?.normalized) ? typedText(long) : typed);
}

function parseClause(clause: Clause, style: Style): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < clause.length;) {
    const [item, length] = parseItem(clause, at, style);
    // In `7 e 2, 3 e 4 de copas`, the first clause is not the seven of spades and a two.
    if (item?.kind === 'rank' && style.isTerse && items.at(-1)?.kind === 'card')
      throwUnknownSpelling(item.typed);
    if (item) items.push(item);
    at += length;
  }
  const last = items.at(-1);
  return last?.kind === 'and' ? throwUnknownSpelling(last.typed) : items;
}

/** `AS` is the ace of spades, but may also be `ás` without its accent. */
function isPlainAs(item: Item | undefined): boolean {
  return item?.typed.toLowerCase() === 'as';
}

/** Joined by "e" to a card that is named in words, "as" is as likely to be the rank. */
function assertAceIsClear(item: Item | undefined, other: Item | undefined): void {
  if (!isPlainAs(item) || other?.kind !== 'card' || !other.isNamed) return;
  throwInvalidCard('The ace here is ambiguous: write "ás" for the rank, or "A♠"', item?.typed);
}

/** Gives lone ranks the suit of the named card that ends their list: `rei, dama e ás de copas`. */
function shareSuits(items: readonly Item[]): Card[] {
  const cards: Card[] = [];
  let lone: { rank: Rank; typed: string }[] = [];
  let lastCard: Item | undefined;
  for (const [at, item] of items.entries()) {
    if (item.kind === 'and') continue;
    // In the middle of such a list, "as" is the ace without its accent.
    if (item.kind === 'rank' || (lone.length > 0 && isPlainAs(item))) {
      lone.push(item.kind === 'rank' ? item : { rank: 'a', typed: item.typed });
      continue;
    }
    const before = items[at - 1];
    const endsList = item.isNamed && before?.kind === 'and';
    if (lone[0] && !endsList) throwUnknownSpelling(lone[0].typed);
    if (before?.kind === 'and' && /^e$/i.test(before.typed)) {
      assertAceIsClear(lastCard, item);
      assertAceIsClear(item, lastCard);
    }
    for (const { rank } of lone) cards.push(`${suitOf(item.card)}${rank}`);
    cards.push(item.card);
    lone = [];
    lastCard = item;
  }
  return lone[0] ? throwUnknownSpelling(lone[0].typed) : cards;
}

export function parseSentence(clauses: readonly Clause[], locale: Locale | undefined): Card[] {
  const hasNames = clauses.some((clause) =>
    clause.some(({ normalized }) => isSuitName(normalized)),
  );
  return shareSuits(
    clauses.flatMap((clause) =>
      parseClause(clause, { locale, hasNames, isTerse: clause.every(isTerse) }),
    ),
  );
}
