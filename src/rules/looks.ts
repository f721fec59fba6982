// Two faces that look alike are one face, or a player could turn up both and get no pair.

// The marks that choose between text and emoji, a zero-width space, a byte-order mark, a soft hyphen,
// direction marks, and the word joiner with the invisible operators. Other unseen characters, such as
// the joiners and the tags in a flag, change what is drawn.
const INVISIBLE = /\ufe0e|\ufe0f|[\u200b\ufeff\u00ad\p{Bidi_Control}\u2060-\u2064]/gu;
const CURLY_APOSTROPHE = /[\u2018\u2019\u02bc]/g;
const SPACES = /\p{White_Space}+/gu;
const MANY_ACCENTS = /\p{M}{30}/gu;

/** Gives the same text for faces that look alike. Letter case, accents and joiners count. */
export function lookOf(face: string): string {
  const plain = face.replace(INVISIBLE, '').replace(CURLY_APOSTROPHE, "'").replace(SPACES, ' ');
  // `normalize` is quadratic in a run of accents, so U+034F breaks runs that no language has.
  return plain.replace(MANY_ACCENTS, '$&\u034f').normalize().trim();
}
