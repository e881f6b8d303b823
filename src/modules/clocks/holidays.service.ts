import { Injectable } from '@nestjs/common';
import { HOLIDAY_DAYS_A_YEAR } from '../../domain/match/time-banks.js';
import { say } from '../../domain/messages/message.js';
import { DAY_MS, isoTime } from '../../domain/time.js';
import { Database, type Tables } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import type { Span } from '../../infra/uptime/judge-time.js';
import { withCaller } from '../players/player-lock.js';
import { GameHolidays } from './game-holidays.js';
import { awayUntil, daysLeft, yearOf } from './holiday-allowance.js';
import type { Holiday } from './holidays.dto.js';

type Taken = Span & { readonly id: string };

async function takenThisYear(tables: Tables, playerId: string, now: number): Promise<Taken[]> {
  const rows = await tables.holiday.findMany({
    where: { playerId, endsAt: { gte: new Date(Date.UTC(yearOf(now))) } },
  });
  return rows.map(({ id, beginsAt, endsAt }) => ({ id, from: beginsAt.getTime(), to: endsAt.getTime() }));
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
    const left = daysLeft(taken, year);
    throw new Problem('holiday-used-up', say('limit.holiday', { left, days: HOLIDAY_DAYS_A_YEAR, year }));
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
    return summary(await takenThisYear(this.database.prisma, playerId, now), now);
  }

  /** Begins a holiday, or adds to the one under way. If one has this id already, nothing is added. */
  take(id: string, playerId: string, days: number): Promise<Holiday> {
    return this.change(playerId, async (tables, taken, now) => {
      if (taken.some((holiday) => holiday.id === id)) return;
      const from = awayUntil(taken, now) ?? now;
      const to = from + days * DAY_MS;
      requireAllowed(taken, { from, to });
      await tables.holiday.createMany({
        data: { id, playerId, beginsAt: new Date(from), endsAt: new Date(to), settled: false },
      });
    });
  }

  end(playerId: string): Promise<Holiday> {
    return this.change(playerId, async (tables, taken, now) => {
      if (awayUntil(taken, now) === null) throw new Problem('holiday-not-found', say('lookup.holiday'));
      // Another instance, with a clock that is ahead, may have begun it after this one's `now`.
      const [current, ...extensions] = taken.filter(({ to }) => to > now).sort((a, b) => a.from - b.from);
      await tables.holiday.deleteMany({ where: { id: { in: extensions.map(({ id }) => id) } } });
      await tables.holiday.update({
        where: { id: current?.id },
        data: { endsAt: new Date(now), settled: false },
      });
    });
  }

  private async change(
    playerId: string,
    write: (tables: Tables, taken: readonly Taken[], now: number) => Promise<void>,
  ): Promise<Holiday> {
    const holiday = await withCaller(this.database, playerId, async (tables) => {
      const now = this.clock.now();
      await write(tables, await takenThisYear(tables, playerId, now), now);
      return summary(await takenThisYear(tables, playerId, now), now);
    });
    // The change is stored, so it is answered as done. What fails here, a background pass makes up for.
    await this.games.settle(playerId).catch(() => undefined);
    return holiday;
  }
}
