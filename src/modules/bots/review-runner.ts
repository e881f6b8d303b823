import { Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import type { MatchState } from '../../domain/match/state.js';
import { moveIn } from '../../domain/strategy/decisions.js';
import type { Review } from '../../domain/strategy/review.js';
import type { EventRow } from '../../infra/event-store/event-row.js';
import { FairQueue } from '../../infra/platform/fair-queue.js';
import { PacedReads } from '../games/paced-reads.js';
import { MAX_REMEMBERED_BYTES } from './seat-histories.js';
import { Workers } from './workers.js';

const isMove = ({ seq, cause }: EventRow): boolean =>
  seq > 1 && cause !== null && moveIn({ cause: JSON.parse(cause) as Cause }) !== null;

/**
 * Reviews games side by side on one thread, in short steps. The steps are shared out among those who asked,
 * and of one holder's games the one with the fewest events left goes first.
 */
@Injectable()
export class ReviewRunner {
  /** It needs no limits of its own, since each review has one step at a time. */
  private readonly steps = new FairQueue({ running: 1, runningEach: 1, held: Infinity, heldEach: Infinity });

  constructor(
    private readonly reads: PacedReads,
    private readonly workers: Workers,
  ) {}

  async review(game: MatchState, holder: string): Promise<Review> {
    const { id: gameId, version } = game;
    const reader = `reviews of ${holder}`;
    let moves = 0;
    for await (const { rows } of this.reads.slices(reader, game)) moves += rows.filter(isMove).length;

    let [reached, bytes] = [0, 0];
    try {
      for await (const slice of this.reads.slices(reader, game)) {
        // The first event holds the decks, which are no part of what a seat remembers.
        if (reached > 0) bytes += slice.bytes;
        const task = { gameId, moves, remembers: bytes <= MAX_REMEMBERED_BYTES };
        const step = (rows: readonly EventRow[]): Promise<number> =>
          this.steps.run(holder, () => this.workers.reviewStep({ ...task, rows }), {
            rank: version - reached,
          });
        reached = await step(slice.rows);
        while (reached < (slice.rows.at(-1)?.seq ?? 0)) reached = await step([]);
      }
    } catch (error) {
      await this.workers.endReview(gameId).catch(() => undefined);
      throw error;
    }
    return this.workers.endReview(gameId);
  }
}
