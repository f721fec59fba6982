import { GameError } from '../error.js';

const MAX_CHARACTERS = 16_000_000;

function causeOfBadJson(text: string): string {
  if (text === '') return 'empty text';
  if (text === '[object Object]') return 'an object that was stored without JSON.stringify';
  return text.startsWith('{') ? 'JSON that is cut off or damaged' : 'text that is not JSON';
}

/** Reads a save's text as editors and stores hand it back. */
export function parseSave(saved: string): unknown {
  if (saved.length > MAX_CHARACTERS) {
    throw new GameError(
      'invalid-save',
      `A save has at most ${MAX_CHARACTERS} characters; got ${saved.length}.`,
    );
  }
  // `trim` removes a byte-order mark too.
  const text = saved.trim();
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own error is dropped: it quotes the text, and so might show a card.
    throw new GameError('invalid-save', `A save is a game's JSON; got ${causeOfBadJson(text)}.`);
  }
}
