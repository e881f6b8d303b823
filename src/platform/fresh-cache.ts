import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { batchedLookup, type Batcher } from './batcher.js';

/** How long a value is trusted, counted from before it was read. */
export const FRESH_MS = 1000;
const MAX_ENTRIES = 20_000;

/** Remembers look-ups for a moment, to spare a move the round trips for its token and names. */
export class FreshCache<Value> {
  private readonly entries = new LRUCache<string, { value: Value; readAt: number }>({ max: MAX_ENTRIES });
  private readonly lookups: Batcher<string, Value | undefined>;

  constructor(find: (keys: string[]) => Promise<Map<string, Value>>) {
    this.lookups = batchedLookup(async (keys) => {
      const readAt = performance.now();
      const found = await find(keys);
      for (const [key, value] of found) this.entries.set(key, { value, readAt });
      return found;
    });
  }

  /** The value if it is fresh, at once. */
  peek(key: string): Value | undefined {
    const entry = this.entries.get(key);
    return entry && performance.now() - entry.readAt < FRESH_MS ? entry.value : undefined;
  }

  async get(key: string): Promise<Value | undefined> {
    return this.peek(key) ?? this.lookups.submit(key);
  }
}

/** Call it after changing a token or a name, before answering: no instance then has the old value. */
export async function outlastFreshCaches(): Promise<void> {
  await sleep(FRESH_MS + 10);
}
