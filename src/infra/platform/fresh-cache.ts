import { LRUCache } from 'lru-cache';
import { batchedLookup, type Batcher } from './batcher.js';
import type { Clock } from './clock.js';

/** How long a value is trusted, counted from before it was read. */
export const FRESH_MS = 1000;
/** Values in use are read again this often, together, so that a busy player never waits for one. */
const RENEWAL_MS = 700;
const MAX_ENTRIES = 20_000;
const MAX_RENEWALS = 2000;

interface Entry<Value> {
  readonly value: Value;
  readonly readAt: number;
  used: boolean;
}

/** Remembers look-ups for a moment, to spare a move the round trips for its token and names. */
export class FreshCache<Value> {
  private readonly entries = new LRUCache<string, Entry<Value>>({ max: MAX_ENTRIES });
  private readonly lookups: Batcher<string, Value | undefined>;
  private readonly toRenew: string[] = [];

  constructor(private readonly find: (keys: string[]) => Promise<Map<string, Value>>) {
    this.lookups = batchedLookup((keys) => this.read(keys));
  }

  /** The value if it is fresh, at once. */
  peek(key: string, now = performance.now()): Value | undefined {
    const entry = this.entries.peek(key);
    if (!entry || now - entry.readAt >= FRESH_MS) return undefined;
    if (!entry.used && this.toRenew.length < MAX_RENEWALS) {
      entry.used = true;
      if (this.toRenew.push(key) === 1) this.renewAt(entry.readAt + RENEWAL_MS - now);
    }
    return entry.value;
  }

  async get(key: string): Promise<Value | undefined> {
    return this.peek(key) ?? this.lookups.submit(key);
  }

  private renewAt(delayMs: number): void {
    // If it fails, the values go stale, and whoever needs one next hears of the fault.
    const renew = (): void => void this.read(this.toRenew.splice(0)).catch(() => undefined);
    setTimeout(renew, Math.max(0, delayMs)).unref();
  }

  private async read(keys: string[]): Promise<Map<string, Value>> {
    const readAt = performance.now();
    const found = await this.find(keys);
    for (const [key, value] of found) this.entries.set(key, { value, readAt, used: false });
    return found;
  }
}

/** Call it after changing a token or a name, before answering: no instance then has the old value. */
export async function outlastFreshCaches(clock: Clock): Promise<void> {
  await clock.wait(FRESH_MS + 10);
}
