import { LRUCache } from 'lru-cache';
import type { Policy } from './policies.js';

/** Past this, the holder who has been quiet for longest is forgotten. */
const MAX_HOLDERS = 20_000;

/** What one holder has used of a policy's quota. */
export interface Tally {
  readonly policy: Policy;
  readonly resetsAt: number;
  used: number;
}

/** The tallies of one policy, in bounded memory. Time is an argument, and there are no timers. */
export class RateCounter {
  // With `max`, the room for every holder would be taken at the start.
  private readonly tallies = new LRUCache<string, Tally>({ maxSize: MAX_HOLDERS, sizeCalculation: () => 1 });

  constructor(private readonly policy: Policy) {}

  /** Counts one more request, also if it is over the quota. */
  count(holder: string, now: number): Tally {
    const windowMs = this.policy.windowSeconds * 1000;
    let tally = this.tallies.get(holder);
    // A clock that was set back must not lengthen a window.
    if (!tally || tally.resetsAt <= now || tally.resetsAt > now + windowMs) {
      tally = { policy: this.policy, resetsAt: now + windowMs, used: 0 };
      this.tallies.set(holder, tally);
    }
    tally.used++;
    return tally;
  }
}
