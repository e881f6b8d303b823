import { chanceFrom, type Chance } from '../rules/chance.js';
import { at } from '../rules/lists.js';

const WORD_RANGE = 2 ** 32;
const STIRS = 12;

/** A fast seeded generator (sfc32) for bots and simulations. Real deals never come from it. */
export class Rng {
  private readonly state = new Int32Array(4);

  constructor(seed: string | number) {
    this.reseed(0);
    for (const character of String(seed)) {
      this.state[0] = (this.state[0] as number) ^ (character.codePointAt(0) ?? 0);
      this.stir();
    }
  }

  /** Starts the sequence that `word` names, without allocating. */
  reseed(word: number): void {
    this.state.fill(word);
    this.state[3] = 1;
    this.stir();
  }

  /** An unsigned 32-bit integer. */
  word(): number {
    const { state } = this;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const result = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    state[3] = counter + 1;
    return result >>> 0;
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    return this.word() / WORD_RANGE;
  }

  /** An integer from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.below(items.length));
  }

  /** The rules' kind of chance, drawn from this generator. */
  chance(): Chance {
    const words = (): number => this.word();
    return chanceFrom(() => words);
  }

  /** Spreads a small difference between two seeds over the whole state. */
  private stir(): void {
    for (let round = 0; round < STIRS; round++) this.word();
  }
}
