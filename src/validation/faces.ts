// No message here quotes a face, because it might be one that is face down.
import { describe, describeType, throwFault } from '../base/faults.js';
import { integerValidator, isArray, isNumber, validateArray } from '../base/values.js';
import type { Card } from '../cards/card.js';
import type { Entry, Repeat, Use } from '../rules/repeats.js';
import { MAX_CELLS } from './game-options.js';

const MAX_ENTRIES = 10_000;
// A small picture fits as a data URL, and 80 of them fit in a save.
const MAX_CHARACTERS = 100_000;

function validateFace(face: unknown, field: string): string {
  if (typeof face !== 'string') throwFault(field, 'be a string, such as an id', describe(face));
  if (face === '') throwFault(field, 'not be empty');
  if (face.length <= MAX_CHARACTERS) return face;
  throwFault(field, `have at most ${MAX_CHARACTERS} characters. Use an id, or an object URL`);
}

function validateHalf(half: unknown, field: string): string {
  return validateFace(isNumber(half) ? String(half) : half, field);
}

/** Validates the `faces` option, and returns the two halves of each entry. */
export function validateEntries(given: unknown): Entry[] {
  // `validateArray` would quote a string, which might be a face.
  if (!isArray(given)) throwFault('faces', 'be an array', describeType(given));
  return validateArray(given, 'faces', [1, MAX_ENTRIES], (entry, field): Entry => {
    if (isArray(entry)) return validateArray(entry, field, [2], validateHalf) as [string, string];
    const face = validateHalf(entry, field);
    return [face, face];
  });
}

/** Names a repeat by its indexes, and says what to do about it. */
export function describeRepeat(entries: readonly Entry[], [first, second]: Repeat): string {
  const nameOf = ({ index, half }: Use): string =>
    entries[index]![0] === entries[index]![1] ? `faces[${index}]` : `faces[${index}][${half}]`;
  const advice =
    'List each face once. Use sharedFaces only if all cards of equal value should match';
  return `${nameOf(second)} is used twice, first as ${nameOf(first)}. ${advice}`;
}

export function validateLayout(given: unknown, entries: number): number[] {
  const layout = validateArray(given, 'layout', [2, MAX_CELLS], integerValidator(0, entries - 1));
  for (const index of layout) {
    const count = layout.filter((other) => other === index).length;
    if (count !== 2) throwFault('layout', 'hold two of each index', `${count} of index ${index}`);
  }
  return layout;
}

/** A save's faces are compared exactly, as an old one may have look-alikes on different cards. */
export function validateSavedFaces(given: unknown, board: Card[]): string[] {
  const faces = validateArray(given, 'faces', [board.length], validateFace);
  if (faces.every((face, position) => board[faces.indexOf(face)] === board[position])) return faces;
  throwFault('faces', 'have no face that is used twice, on different cards');
}
