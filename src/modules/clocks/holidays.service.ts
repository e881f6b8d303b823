import { Injectable } from '@nestjs/common';
import { HOLIDAY_DAYS_A_YEAR } from '../../domain/match/time-banks.js';
import { DAY_MS, isoTime } from '../../domain/time.js';
import { Database, type Sql } from '../../infra/database/database.js';
import type { Span } from '../../infra/database/uptime.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { withCaller } from '../players/player-lock.js';
import { GameHolidays } from './game-holidays.js';
import { awayUntil, daysLeft, yearOf } from './holiday-allowance.js';
import type { Holiday } from './holidays.dto.js';

type Taken = Span & { readonly id: string };

async function takenThisYear(sql: Sql, playerId: string, now: number): Promise<Taken[]> {
  const rows = await sql.query<{ id: string; begins_at: Date; ends_at: Date }>(
    'SELECT id, begins_at, ends_at FROM holidays WHERE player_id = $1 AND ends_at >= $2',
    [playerId, isoTime(Date.UTC(yearOf(now)))],
  );
  return rows.map((row) => ({ id: row.id, from: row.begins_at.getTime(), to: row.ends_at.getTime() }));
}

function summary(holidays: readonly Span[], now: number): Holiday {
  const until = awayUntil(holidays, now);
  return {
    until: until === null ? null : isoTime(until),
    daysLeft: daysLeft(holidays, yearOf(now)),
    daysAYear: HOLIDAY_DAYS_A_YEAR,
    renewsAt: isoTime(Date.UTC(yearOf(now) + 1)),
  };
}

function requireAllowed(taken: readonly Span[], wanted: Span): void {
  for (const year of [yearOf(wanted.from), yearOf(wanted.to)]) {
    if (daysLeft([...taken, wanted], year) >= 0) continue;
    const left = `${daysLeft(taken, year)} of your ${HOLIDAY_DAYS_A_YEAR} days for ${year} are left`;
    throw new Problem('holiday-used-up', `Only ${left}. Ask for fewer.`);
  }
}

/** A player's holidays and their allowance. */
@Injectable()
export class HolidaysService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly games: GameHolidays,
  ) {}

  async of(playerId: string): Promise<Holiday> {
    const now = this.clock.now();
    return summary(await takenThisYear(this.database, playerId, now), now);
  }

  /** Begins a holiday, or adds to the one under way. If one has this id already, nothing is added. */
  take(id: string, playerId: string, days: number): Promise<Holiday> {
    return this.change(playerId, async (sql, taken, now) => {
      if (taken.some((holiday) => holiday.id === id)) return;
      const from = awayUntil(taken, now) ?? now;
      const to = from + days * DAY_MS;
      requireAllowed(taken, { from, to });
      await sql.query(
        'INSERT INTO holidays (id, player_id, begins_at, ends_at, settled) VALUES ($1, $2, $3, $4, false)',
        [id, playerId, isoTime(from), isoTime(to)],
      );
    });
  }

  end(playerId: string): Promise<Holiday> {
    return this.change(playerId, async (sql, taken, now) => {
      if (awayUntil(taken, now) === null) throw new Problem('holiday-not-found', 'There is nothing to end.');
      // Another instance, with a clock that is ahead, may have begun it after this one's `now`.
      const [current, ...extensions] = taken.filter(({ to }) => to > now).sort((a, b) => a.from - b.from);
      await sql.query('DELETE FROM holidays WHERE id = ANY($1::uuid[])', [extensions.map(({ id }) => id)]);
      const cutShort = 'UPDATE holidays SET ends_at = $2, settled = false WHERE id = $1';
      await sql.query(cutShort, [current?.id, isoTime(now)]);
    });
  }

  private async change(
    playerId: string,
    write: (sql: Sql, taken: readonly Taken[], now: number) => Promise<void>,
  ): Promise<Holiday> {
    const holiday = await withCaller(this.database, playerId, async (sql) => {
      const now = this.clock.now();
      await write(sql, await takenThisYear(sql, playerId, now), now);
      return summary(await takenThisYear(sql, playerId, now), now);
    });
    // The change is stored, so it is answered as done. What fails here, a background pass makes up for.
    await this.games.settle(playerId).catch(() => undefined);
    return holiday;
  }
}
