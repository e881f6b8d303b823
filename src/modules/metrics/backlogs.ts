import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Clock } from '../../infra/platform/clock.js';

/** The table whose `due_at` says when each kind of work should have been done. */
const TABLES = { deadlines: 'games', notices: 'outbox' };

/** How far behind the work is that all instances share. */
@Injectable()
export class Backlogs {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** By kind, the seconds for which the oldest piece has been due. Each is one step into an index. */
  async lags(): Promise<[work: string, seconds: number][]> {
    const now = this.clock.now();
    return Promise.all(
      Object.entries(TABLES).map(async ([work, table]): Promise<[string, number]> => {
        const [row] = await this.database.query<{ due: Date | null }>(
          `SELECT min(due_at) AS due FROM ${table}`,
        );
        return [work, Math.max(0, now - (row?.due?.getTime() ?? now)) / SECOND_MS];
      }),
    );
  }
}
