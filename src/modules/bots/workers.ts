import { availableParallelism } from 'node:os';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { Move } from '../../domain/rules/ruleset.js';
import type { Review } from '../../domain/strategy/review.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { SearchPriority } from './search-priority.js';
import type { ReviewStep, ThinkingTask } from './worker.js';

const IDLE_MS = 5 * 60 * 1000;
/** Not the very lowest, at which any busy neighbour on the machine would bring a thread to a halt. */
const NICENESS = 10;

function pool(name: 'think' | 'reviewStep', maxThreads: number): Piscina {
  return new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    name,
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    // Elsewhere, niceness would apply to the whole process.
    niceIncrement: process.platform === 'linux' ? NICENESS : 0,
  });
}

/** Bots and reviews have threads of their own, at a lower priority than requests. Reviews give way to bots. */
@Injectable()
export class Workers implements OnModuleDestroy {
  /** Scales the play-outs of every search. Tests that need no strength lower it. */
  effort = 1;
  private readonly thinking: Piscina;
  private readonly reviewing = pool('reviewStep', 1);
  private readonly searchPriority: SearchPriority;

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.thinking = pool('think', settings.BOT_THREADS);
    this.searchPriority = new SearchPriority(settings.BOT_THREADS, availableParallelism());
  }

  think(turn: Omit<ThinkingTask, 'effort'>): Promise<Move> {
    const task: ThinkingTask = { ...turn, effort: this.effort };
    return this.searchPriority.during(() => this.thinking.run(task) as Promise<Move>);
  }

  reviewStep(step: Omit<ReviewStep, 'searchPriority' | 'effort'>): Promise<number> {
    const task: ReviewStep = { ...step, effort: this.effort, searchPriority: this.searchPriority.flag };
    return this.reviewing.run(task) as Promise<number>;
  }

  /** Gives what the steps have found, and frees what they held. */
  endReview(gameId: string): Promise<Review> {
    return this.reviewing.run(gameId, { name: 'endReview' }) as Promise<Review>;
  }

  /** What is cut short is not lost: a turn stays due, and a review is asked for again. */
  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.thinking.destroy(), this.reviewing.destroy()]);
  }
}
