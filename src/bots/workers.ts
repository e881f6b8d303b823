import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { SETTINGS, type Settings } from '../platform/settings.js';
import type { Move } from '../rules/ruleset.js';
import type { Review } from '../strategy/review.js';
import type { ReviewTask, ThinkingTask } from './worker.js';

const IDLE_MS = 5 * 60 * 1000;
const NICENESS = { think: 10, review: 19 };

function pool(name: keyof typeof NICENESS, maxThreads: number): Piscina {
  return new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    name,
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    // Elsewhere, niceness would apply to the whole process.
    niceIncrement: process.platform === 'linux' ? NICENESS[name] : 0,
  });
}

/** Bots give way to requests, and reviews to bots: each has threads of its own, at a lower priority. */
@Injectable()
export class Workers implements OnModuleDestroy {
  private readonly thinking: Piscina;
  private readonly reviewing = pool('review', 1);

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.thinking = pool('think', settings.BOT_THREADS);
  }

  think(task: ThinkingTask): Promise<Move> {
    return this.thinking.run(task) as Promise<Move>;
  }

  review(task: ReviewTask): Promise<Review> {
    return this.reviewing.run(task) as Promise<Review>;
  }

  /** What is cut short is not lost: a turn stays due, and a review is asked for again. */
  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.thinking.destroy(), this.reviewing.destroy()]);
  }
}
