import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { MatchState } from '../../domain/match/state.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { isOnlyEnglish, type Review, withNames } from '../../domain/strategy/review.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { isPassing } from '../../infra/database/failures.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { requireEnded } from '../games/game-access.js';
import { GameViews } from '../games/game-views.js';
import { ReviewRunner } from './review-runner.js';
import type { ReviewAnswer } from './review.dto.js';

/** The reviews that an instance has in hand, in all and for one player or network. */
const MAX_REVIEWS = { held: 64, heldEach: 8 };
/** A review that failed is answered as an error for this long, and then tried again. */
const FAILURE_MS = 10 * MINUTE_MS;

/** Computes a game's review when it is first asked for, and keeps it. */
@Injectable()
export class ReviewsService {
  private readonly pending = new Set<string>();
  private readonly failedAt = new LRUCache<string, number>({ max: 1000 });
  private readonly askedBy = new SetsByKey<string>();

  constructor(
    private readonly views: GameViews,
    private readonly database: Database,
    private readonly runner: ReviewRunner,
    private readonly background: Background,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async review(id: string, caller: Caller | null, holder: string, speech: Speech): Promise<ReviewAnswer> {
    const { state } = await this.views.visible(id, caller);
    requireEnded(state, 'review');
    const isPending = this.pending.has(id);
    const kept = isPending ? null : await this.kept(state);
    if (kept === null || (speech !== ENGLISH && isOnlyEnglish(kept))) {
      if (!isPending) this.enqueue(state, holder);
      return { status: 'pending', decisions: [], costliest: [] };
    }
    return { status: 'ready', ...withNames(kept, await this.views.names(state, speech)) };
  }

  private async kept({ id, head }: MatchState): Promise<Review | null> {
    const row = await this.database.prisma.review.findUnique({ where: { gameId: id, head } });
    return row && (row.review as unknown as Review);
  }

  private enqueue(state: MatchState, holder: string): void {
    if (this.pending.has(state.id)) return;
    if (this.clock.now() - (this.failedAt.get(state.id) ?? -Infinity) < FAILURE_MS) {
      throw new Problem('review-failed', say('trouble.review', { id: state.id }));
    }
    const asked = this.askedBy.get(holder)?.size ?? 0;
    if (this.pending.size >= MAX_REVIEWS.held || asked >= MAX_REVIEWS.heldEach) throw new Overloaded();
    this.pending.add(state.id);
    this.askedBy.add(holder, state.id);
    void this.compute(state, holder);
  }

  private async compute(state: MatchState, holder: string): Promise<void> {
    const { id: gameId, head } = state;
    try {
      if (!this.background.serving) return;
      const review = await this.runner.review(state, holder);
      const kept = { head, review: review as object };
      await this.database.prisma.review.upsert({
        where: { gameId },
        create: { gameId, ...kept },
        update: kept,
      });
    } catch (error) {
      if (!this.background.serving) return;
      this.log.error({ gameId, error }, 'review failed');
      if (!isPassing(error)) this.failedAt.set(gameId, this.clock.now());
    } finally {
      this.pending.delete(gameId);
      this.askedBy.delete(holder, gameId);
    }
  }
}
