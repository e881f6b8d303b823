/** A game's only source of randomness. Each call uses up one numbered stream. */
export interface Chance {
  /** A shuffled copy; index 0 is the top. */
  shuffle<Item>(items: readonly Item[]): { stream: number; items: Item[] };
  /** An integer from 0 to `bound - 1`. */
  below(bound: number): { stream: number; value: number };
}

/** HMAC-SHA256 under a game's key, over the UTF-8 of `text`. */
export type KeyedHash = (text: string) => Uint8Array;

/** Gives the next unsigned 32-bit word at each call. */
export type Words = () => number;

const WORD_RANGE = 2 ** 32;

export function streamWords(keyed: KeyedHash, stream: number): Words {
  let block: DataView = new DataView(new ArrayBuffer(0));
  let blocks = 0;
  let offset = 0;
  return () => {
    if (offset === block.byteLength) {
      const bytes = keyed(`${stream}:${blocks++}`);
      block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  };
}

/** Passes over the words of the last, partial lap, which would favour the low values. */
export function below(words: Words, bound: number): number {
  const limit = Math.floor(WORD_RANGE / bound) * bound;
  let word = words();
  while (word >= limit) word = words();
  return word % bound;
}

export function shuffled<Item>(words: Words, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = below(words, index + 1);
    const item = result[index] as Item;
    result[index] = result[other] as Item;
    result[other] = item;
  }
  return result;
}

/** Chance whose next use takes stream `firstStream`. */
export function chanceFrom(wordsOf: (stream: number) => Words, firstStream = 0): Chance {
  let next = firstStream;
  return {
    shuffle: (items) => ({ stream: next, items: shuffled(wordsOf(next++), items) }),
    below: (bound) => ({ stream: next, value: below(wordsOf(next++), bound) }),
  };
}

export function keyedChance(keyed: KeyedHash, firstStream = 0): Chance {
  return chanceFrom((stream) => streamWords(keyed, stream), firstStream);
}
