import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../domain/time.js';
import { isPassing } from '../../infra/database/failures.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { Overloaded } from '../../infra/platform/overloaded.js';

/** Enough to share commits, and few enough to leave connections to the players. */
const AT_ONCE = 8;
const REST_MS = MINUTE_MS;
const MAX_RESTING = 10_000;
/** Work that can wait pauses this many times as long as it ran, which leaves the players most of the thread. */
const PAUSE_FACTOR = 4;
const MAX_PAUSE_MS = 500;

/** Does a piece of work in many games. A game that is broken holds up no other. */
@Injectable()
export class GameRounds {
  private readonly failedAt = new LRUCache<string, number>({ max: MAX_RESTING });

  constructor(
    private readonly clock: Clock,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** False if a game is left for another round. Throws if the database is away. */
  async visit(
    gameIds: readonly string[],
    work: (gameId: string) => Promise<unknown>,
    { canWait = false } = {},
  ): Promise<boolean> {
    let complete = true;
    for (let start = 0; start < gameIds.length; start += AT_ONCE) {
      if (!this.background.serving) return false;
      const began = performance.now();
      const visits = gameIds.slice(start, start + AT_ONCE).map((id) => this.visitOne(id, work));
      if ((await Promise.all(visits)).includes(false)) complete = false;
      if (canWait && start + AT_ONCE < gameIds.length) {
        await sleep(Math.min(PAUSE_FACTOR * (performance.now() - began), MAX_PAUSE_MS));
      }
    }
    return complete;
  }

  private async visitOne(gameId: string, work: (gameId: string) => Promise<unknown>): Promise<boolean> {
    if (Math.abs(this.clock.now() - (this.failedAt.get(gameId) ?? Infinity)) < REST_MS) return false;
    try {
      await work(gameId);
      return true;
    } catch (error) {
      if (error instanceof Overloaded) return false;
      if (isPassing(error)) throw error;
      this.failedAt.set(gameId, this.clock.now());
      this.log.error({ gameId, error }, 'timekeeping failed');
      return false;
    }
  }
}
