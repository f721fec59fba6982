// What the saves of games and of tables have in common.
import { GameError } from './error.js';
import { describeType, type Fault, throwFault, wordFault } from './faults.js';
import {
  type Fields,
  isArray,
  isInteger,
  isRecord,
  validateInteger,
  validateRecord,
} from './values.js';

const MAX_CHARACTERS = 16_000_000;

export function throwNotSave(got: string): never {
  throw new GameError('invalid-save', `Expected a save, as JSON text or parsed; got ${got}.`);
}

export function throwDamagedSave(fault: Fault): never {
  throw new GameError('invalid-save', `The save is damaged: ${wordFault(fault)}`);
}

function describeBadJson(text: string): string {
  if (text === '') return 'empty text';
  if (text === '[object Object]') return 'an object that was stored without JSON.stringify';
  return text.startsWith('{') ? 'JSON that is cut off or damaged' : 'text that is not JSON';
}

function parseJson(saved: string): unknown {
  if (saved.length > MAX_CHARACTERS) {
    throwNotSave(`over ${MAX_CHARACTERS} characters. Parse the text first`);
  }
  // `trim` removes a byte-order mark too.
  const text = saved.trim();
  try {
    return JSON.parse(text);
  } catch {
    // The parser's error quotes the text, and so might show a card.
    return throwNotSave(describeBadJson(text));
  }
}

/** Returns the fields of a save that is given as JSON text, or already parsed. */
export function parseSave(saved: unknown): Fields {
  if (ArrayBuffer.isView(saved) || saved instanceof ArrayBuffer) {
    throwNotSave('bytes, not text. Decode them first');
  }
  const save = typeof saved === 'string' ? parseJson(saved) : saved;
  if (typeof save === 'string' && save.trim().startsWith('{')) {
    throwNotSave('JSON that was stringified twice. Pass it through JSON.parse first');
  }
  return isRecord(save) ? save : throwNotSave(describeType(save));
}

export function validateVersion(version: unknown, latest: number): number {
  if (isInteger(version, latest + 1, Infinity)) {
    const message = `The save is of version ${version}, and this release opens up to ${latest}.`;
    throw new GameError('unsupported-version', `${message} Update the library.`);
  }
  return validateInteger(version, 'version', 1, latest);
}

/** Some stores drop an empty array, and some return `null` for it. */
export function validateSavedArray(value: unknown, field: string): readonly unknown[] {
  const array = value ?? [];
  return isArray(array) ? array : throwFault(field, 'be an array');
}

/** Throws if a saved field differs from the one that replaying the saved moves gives. */
export function assertAgrees(saved: unknown, played: unknown, field: string): void {
  if (isArray(played)) {
    const array = validateSavedArray(saved, field);
    assertAgrees(array.length, played.length, field);
    played.forEach((item, index) => assertAgrees(array[index], item, `${field}[${index}]`));
  } else if (isRecord(played)) {
    const record = validateRecord(saved, field);
    for (const key in played) assertAgrees(record[key], played[key], `${field}.${key}`);
  } else if (saved !== played) {
    throwFault(field, 'agree with the deal and the moves');
  }
}
