import { Inject, Injectable } from '@nestjs/common';
import type { MatchState } from '../../domain/match/state.js';
import { type Review, withNames } from '../../domain/strategy/review.js';
import { Database } from '../../infra/database/database.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import type { Caller } from '../../infra/http/access.js';
import { Background } from '../../infra/platform/background.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { requireEnded } from '../games/game-access.js';
import { GameViews } from '../games/game-views.js';
import type { ReviewAnswer } from './review.dto.js';
import { Workers } from './workers.js';

const MAX_PENDING = 32;

/** Computes a game's review when it is first asked for, one game at a time, and keeps it. */
@Injectable()
export class ReviewsService {
  private readonly pending = new Set<string>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly views: GameViews,
    private readonly reader: EventReader,
    private readonly database: Database,
    private readonly workers: Workers,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async review(id: string, caller: Caller | null): Promise<ReviewAnswer> {
    const { state } = await this.views.visible(id, caller);
    requireEnded(state, 'The review');
    const isPending = this.pending.has(id);
    const kept = isPending ? null : await this.kept(state);
    if (kept === null) {
      if (!isPending) this.enqueue(state);
      return { status: 'pending', decisions: [], costliest: [] };
    }
    return { status: 'ready', ...withNames(kept, await this.views.names(state)) };
  }

  private async kept({ id, head }: MatchState): Promise<Review | null> {
    const row = await this.database.prisma.review.findUnique({ where: { gameId: id, head } });
    return row && (row.review as unknown as Review);
  }

  private enqueue(state: MatchState): void {
    if (this.pending.has(state.id)) return;
    if (this.pending.size >= MAX_PENDING) throw new Overloaded();
    this.pending.add(state.id);
    this.queue = this.queue.then(() => this.compute(state));
  }

  private async compute({ id: gameId, head }: MatchState): Promise<void> {
    try {
      if (!this.background.serving) return;
      const review = await this.workers.review({ gameId, events: await this.reader.events(gameId) });
      await this.database.query(
        `INSERT INTO reviews (game_id, head, review) VALUES ($1, $2, $3::text::json)
         ON CONFLICT (game_id) DO UPDATE SET head = excluded.head, review = excluded.review`,
        [gameId, head, JSON.stringify(review)],
      );
    } catch (error) {
      if (this.background.serving) this.log.error({ gameId, error }, 'review failed');
    } finally {
      this.pending.delete(gameId);
    }
  }
}
