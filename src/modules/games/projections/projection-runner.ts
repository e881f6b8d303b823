import { Inject, Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../../domain/time.js';
import { DamagedGame } from '../../../infra/event-store/damaged-game.js';
import { EventReader } from '../../../infra/event-store/event-reader.js';
import {
  BACKLOG_PAGE,
  type BacklogEntry,
  ProjectionBacklog,
} from '../../../infra/event-store/projection-backlog.js';
import {
  type BackgroundProjection,
  type Projection,
  Projections,
} from '../../../infra/event-store/projection.js';
import { Background, type Job } from '../../../infra/platform/background.js';
import { LOG, type Log } from '../../../infra/platform/log.js';
import { type Progress, ProjectionLedger } from './projection-ledger.js';
import { type Failures, Projector } from './projector.js';

const OLD_GAMES_IN_STEP = 50;

/** Works off the backlog, and gives a new or reset projection the old games. Every instance has one. */
@Injectable()
export class ProjectionRunner {
  private readonly job: Job;
  private askedAt = -Infinity;

  constructor(
    private readonly projections: Projections,
    private readonly backlog: ProjectionBacklog,
    private readonly ledger: ProjectionLedger,
    private readonly projector: Projector,
    private readonly reader: EventReader,
    @Inject(LOG) private readonly log: Log,
    background: Background,
  ) {
    this.job = background.every('projections', SECOND_MS, async () => {
      if (await this.step()) this.job.wake();
    });
  }

  /** Does not wait for the next regular pass, unless it was asked a moment ago: a busy service works in pages. */
  hurry(): void {
    const now = performance.now();
    if (now - this.askedAt >= SECOND_MS) this.job.wake();
    this.askedAt = now;
  }

  /** A page of work for each projection, so that none waits for another to catch up. True if more may be left. */
  async step(): Promise<boolean> {
    const progress = await this.ledger.progress(this.projections.all.map(({ name }) => name));
    let hasMore = false;
    for (const projection of this.projections.all) {
      const behind = progress.get(projection.name);
      const due = projection.kind === 'background' ? await this.backlog.due(projection) : [];
      const lease = due.length > 0 || !behind?.caughtUp ? await this.ledger.lease(projection.name) : null;
      if (!lease) continue;
      try {
        if (projection.kind === 'background' && due.length > 0) await this.workOff(projection, due);
        if (behind && !behind.caughtUp) await this.catchUp(projection, behind);
      } finally {
        await this.ledger.release(lease);
      }
      hasMore ||= due.length === BACKLOG_PAGE || !behind?.caughtUp;
    }
    return hasMore;
  }

  /** Gives the projection the next of the old games. One that fails joins the backlog, to be tried again. */
  async catchUp(projection: Projection, progress: Progress): Promise<{ games: number; failures: Failures }> {
    const ids = await this.reader.gameIdsAfter(progress.caughtUpTo, OLD_GAMES_IN_STEP);
    const failures = await this.projector.project(projection, ids);
    for (const [gameId, error] of failures) {
      if (error instanceof DamagedGame) continue;
      this.log.warn({ projection: projection.name, gameId, error }, 'game not projected');
      if (projection.kind === 'background') await this.backlog.add(projection, [gameId]);
    }
    await this.ledger.caughtUpTo(progress, ids[OLD_GAMES_IN_STEP - 1] ?? null);
    return { games: ids.length, failures };
  }

  private async workOff(projection: BackgroundProjection, entries: readonly BacklogEntry[]): Promise<void> {
    const ids = entries.map(({ gameId }) => gameId);
    const failures = await this.projector.project(projection, ids, { evenIfUnchanged: true });
    await this.backlog.done(
      projection,
      entries.filter(({ gameId }) => !failures.has(gameId)),
    );
    for (const entry of entries.filter(({ gameId }) => failures.has(gameId))) {
      const facts = { projection: projection.name, gameId: entry.gameId, error: failures.get(entry.gameId) };
      if (await this.backlog.failed(entry)) this.log.error(facts, 'game set aside by a projection');
      else this.log.warn(facts, 'game not projected');
    }
  }
}
