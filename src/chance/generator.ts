/** A stream of fair dice. */
export interface Generator {
  /** A face from 1 to `sides`, which is at most 2^21. */
  die(sides: number): number;
}

const TWO_TO_32 = 2 ** 32;
const WARM_UP_ROUNDS = 15;

/** Chris Doty-Humphrey's sfc32. How a seed becomes dice is a promise: docs/chance.md states it, and a test pins it. */
class Sfc32 implements Generator {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  constructor(seed: number, stream: number) {
    this.a = stream | 0;
    this.b = seed | 0;
    this.c = Math.floor(seed / TWO_TO_32) | 0;
    // Without these, neighbouring seeds would start with related faces.
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.next();
  }

  next(): number {
    const { b, c, counter } = this;
    const result = (this.a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  /** Lemire's method: scale the word, and throw away the few words that would favour some faces. */
  die(sides: number): number {
    for (;;) {
      const word = this.next();
      const low = Math.imul(word, sides) >>> 0;
      if (low >= sides || low >= TWO_TO_32 % sides) return ((((word >>> 0) * sides) / TWO_TO_32) | 0) + 1;
    }
  }
}

export const isSeed = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const generatorFor = (seed: number): Generator => new Sfc32(seed, 0);

export const seedFrom = (high: number, low: number): number => (high >>> 11) * TWO_TO_32 + (low >>> 0);

/** The seed of a scene's n-th roll, so that a scene keeps its place in one number. */
export function derivedSeed(seed: number, position: number): number {
  const stream = new Sfc32(seed, position + 1);
  return seedFrom(stream.next(), stream.next());
}

declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

// Asking the platform costs more than a request does, so one call serves many.
const secureWords = new Uint32Array(2048);
let wordsUsed = secureWords.length;

export function freshSeed(): number {
  if (wordsUsed === secureWords.length) {
    crypto.getRandomValues(secureWords);
    wordsUsed = 0;
  }
  wordsUsed += 2;
  return seedFrom(secureWords[wordsUsed - 2] ?? 0, secureWords[wordsUsed - 1] ?? 0);
}
