import { cloneMatch, type MatchState } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import { FairCache } from '../../infra/platform/fair-cache.js';
import { estimatedBytes, hostOf } from './game-weight.js';

export const CHECKPOINT_EVERY = 100;
const CACHE_BYTES = 32 * 1024 * 1024;
/** A state shares its terms and cards with the others of its game. */
const BYTES_PER_STATE = 12_000;

interface Kept {
  /** A state for each stretch of `CHECKPOINT_EVERY` events that has one. */
  readonly states: (MatchState | undefined)[];
  readonly terms: Set<Terms>;
  bytes: number;
}

const stretchOf = (seq: number): number => Math.floor(seq / CHECKPOINT_EVERY);

/** Earlier states of games. Whoever starts from one first holds its `head` to the stored event's hash. */
export class Checkpoints {
  private readonly cache = new FairCache<Kept>(CACHE_BYTES);

  /** The latest that is no later than event `seq`. It is shared, so copy it before folding on. */
  before(id: string, seq: number): MatchState | undefined {
    return this.cache.get(id)?.states.findLast((state) => state !== undefined && state.version <= seq);
  }

  offer(state: MatchState): void {
    const kept = this.cache.get(state.id) ?? { states: [], terms: new Set<Terms>(), bytes: 0 };
    if (kept.states[stretchOf(state.version)]) return;
    kept.states[stretchOf(state.version)] = cloneMatch(state);
    kept.bytes += BYTES_PER_STATE + (kept.terms.has(state.terms) ? 0 : estimatedBytes(state.terms));
    kept.terms.add(state.terms);
    this.cache.set(state.id, kept, hostOf(state), kept.bytes);
  }

  forget(id: string): void {
    this.cache.delete(id);
  }
}
