import type { Work } from '../../base/work.js';
import type { Card } from '../../cards/card.js';
import type { MatchKind } from '../../rules/scoring.js';
import type { Counts } from './counts.js';

/** With only one class in each step, a solve would spend its time on stopping and starting. */
export const CLASSES_IN_A_STEP = 16;

/** A card that an unseen cell may hold. */
export interface Draw {
  readonly cardId: number;
  readonly chance: number;
}

/**
 * The classes of knowledge, numbered so that play only leads to later ones. Each class has its own
 * ids for the cards. Where several cards would all play alike, an array may give one for them all.
 */
export interface Classes {
  readonly count: number;
  countsOf(classId: number): Counts;
  /** What an unseen cell may hold, when the card `up`, if any, is the first of the turn. */
  drawsIn(classId: number, up?: number): readonly Draw[];
  /** The face-down cards of which a copy has been located. */
  locatedIn(classId: number): readonly number[];
  statusIn(classId: number, cardId: number): number;
  /** The class that follows when a card's status rises by one step. */
  after(classId: number, cardId: number): number;
  /** The id that the card has in that next class. */
  idAfter(classId: number, cardId: number): number;
  kindOf(a: number, b: number): MatchKind;
  /** Takes a status for each card of the deck, and finds the class and each card's id in it. */
  find(statuses: readonly number[]): { classId: number; idOf: (deckId: number) => number };
}

/** One way to describe what the players know. */
export interface Knowledge {
  /** Two descriptions with one name have the same classes. */
  readonly name: string;
  /** Where each card of the deck goes in the array that `find` takes. */
  readonly deckIds: ReadonlyMap<Card, number>;
  readonly listClasses: () => Work<Classes>;
}
