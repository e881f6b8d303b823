import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { ProjectionBacklog } from '../../infra/event-store/projection-backlog.js';
import { Projections } from '../../infra/event-store/projection.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameIndex } from '../games/game-index.js';

export interface Backlog {
  readonly work: string;
  /** For how long the oldest piece has been due. Work that is waiting on purpose is not due. */
  readonly lagSeconds: number;
  /** Games that kept failing, and that the work now passes by. */
  readonly setAside: number;
}

/** How far behind the work is that all instances share: deadlines, and each background projection. */
@Injectable()
export class Backlogs {
  constructor(
    private readonly clock: Clock,
    private readonly games: GameIndex,
    private readonly reader: EventReader,
    private readonly projections: Projections,
    private readonly backlog: ProjectionBacklog,
  ) {}

  async all(): Promise<Backlog[]> {
    const backlogs = [this.of('deadlines', await this.games.oldestDue(), await this.reader.setAsideCount())];
    for (const projection of this.projections.background) {
      const { oldestDue, setAside } = await this.backlog.health(projection);
      backlogs.push(this.of(projection.name, oldestDue, setAside));
    }
    return backlogs;
  }

  private of(work: string, oldestDue: Date | null, setAside: number): Backlog {
    const lagMs = oldestDue ? Math.max(0, this.clock.now() - oldestDue.getTime()) : 0;
    return { work, lagSeconds: lagMs / SECOND_MS, setAside };
  }
}
