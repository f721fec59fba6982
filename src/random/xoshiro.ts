/** 128 bits, as four 32-bit words. */
export type Words = [number, number, number, number];

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Blackman and Vigna's xoshiro128** generator: each call gives the next 32-bit word. */
export function xoshiro([a, b, c, d]: Words): () => number {
  return () => {
    const word = Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11);
    return word;
  };
}
