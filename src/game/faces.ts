import type { Card } from '../cards/card.js';
import { describeType } from '../input/describe.js';
import { checkList, type Refuse, refuseOption } from '../input/options.js';
import { isList, isText, isWhole } from '../input/shape.js';

// No message here quotes a face, because it might be one that is face down.

const MAX_PAIRS_OFFERED = 10_000;
const MAX_CHARACTERS = 2000;

function checkFace(face: unknown, field: string, refuse: Refuse): string {
  if (isText(face) && isWhole(face.length, 1, MAX_CHARACTERS)) return face;
  const got = isText(face) ? `${face.length} characters` : describeType(face);
  return refuse(field, `text of 1 to ${MAX_CHARACTERS} characters`, got);
}

/** Checks the `faces` option, and returns the two halves of each pair. */
export function checkPairs(given: unknown): string[][] {
  if (!isList(given)) refuseOption('faces', 'a list', describeType(given));
  const firstUse = new Map<string, number>();
  return checkList(given, 'faces', 1, MAX_PAIRS_OFFERED).map((entry, index) => {
    const field = `faces[${index}]`;
    const halves = isList(entry) ? checkList(entry, field, 2, 2) : [entry, entry];
    return halves.map((half) => {
      const face = checkFace(half, field, refuseOption);
      const first = firstUse.get(face) ?? index;
      if (first !== index) {
        refuseOption(
          field,
          'unlike every other entry',
          `a face used twice, first in faces[${first}]`,
        );
      }
      firstUse.set(face, index);
      return face;
    });
  });
}

/** Checks that faces could have been dealt over a board, and returns a frozen copy. */
export function checkFaces(
  given: unknown,
  board: readonly Card[],
  refuse: Refuse,
): readonly string[] {
  const faces = checkList(given, 'faces', board.length, board.length, refuse).map(
    (face, position) => checkFace(face, `faces[${position}]`, refuse),
  );
  if (faces.some((face, position) => board[faces.indexOf(face)] !== board[position])) {
    refuse('faces', 'free of a face used twice, on different cards', 'one');
  }
  return Object.freeze(faces);
}
