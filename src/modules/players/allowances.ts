import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { duration, say, type Text } from '../../domain/messages/message.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { sha256Hex } from '../../infra/platform/secrets.js';
import { Rewinds } from '../../infra/uptime/rewinds.js';

/** So many of a thing in a window, which opens with the first. */
export interface Allowance {
  /** What is counted, in the plural. */
  readonly of: Text;
  readonly limit: number;
  readonly windowMs: number;
}

const GUESSES: Allowance = { of: say('counted.wrongCodes'), limit: 20, windowMs: 10 * MINUTE_MS };

/** By its English name, under which earlier releases count it too. */
function keyOf({ of, windowMs }: Allowance, holder: string): string {
  return sha256Hex(`${ENGLISH.text(of)} ${windowMs} ${holder}`);
}

/** Some proxies forward the port too, which is another for each connection. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[(.+)\](?::\d+)?)$/;

/** One IPv6 subscriber has a whole /64 to call from. */
export function networkOf(given: string): string {
  const [, v4, v6] = WITH_PORT.exec(given) ?? [];
  const ip = v4 ?? v6 ?? given;
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
}

/** Limits that guard other people and accounts. They hold across instances, and with `RATE_LIMITS=off`. */
@Injectable()
export class Allowances {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    background: Background,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.allowance.updateMany({ where: { resetsAt: { gt: now } }, data: { resetsAt: now } }),
    );
    background.every('prune allowances', 10 * MINUTE_MS, async () => {
      await database.prisma.allowance.deleteMany({ where: { resetsAt: { lte: clock.date() } } });
    });
  }

  /** Takes one. The answer is 0, or the milliseconds to wait if none was left. */
  async take(allowance: Allowance, holder: string): Promise<number> {
    const now = this.clock.now();
    const allowances = this.database.prisma.allowance;
    const key = keyOf(allowance, holder);
    await allowances.deleteMany({ where: { key, resetsAt: { lte: new Date(now) } } });
    const { used, resetsAt } = await allowances.upsert({
      where: { key },
      create: { key, used: 1, resetsAt: new Date(now + allowance.windowMs) },
      update: { used: { increment: 1 } },
    });
    return used > allowance.limit ? resetsAt.getTime() - now : 0;
  }

  /** Takes one, or refuses the request. */
  async spend(allowance: Allowance, holder: string): Promise<void> {
    const waitMs = await this.take(allowance, holder);
    if (waitMs === 0) return;
    const { limit, of, windowMs } = allowance;
    const detail = say('limit.rate', { limit, of, window: duration(windowMs), wait: duration(waitMs) });
    throw new Problem('rate-limited', detail, {
      retryAfterSeconds: Math.ceil(waitMs / 1000),
    });
  }

  guess<Found>(ip: string, attempt: () => Found | Promise<Found>): Promise<Found> {
    return this.countIfWrong(GUESSES, networkOf(ip), attempt);
  }

  /** Counts an attempt before it is made, so that a burst cannot outrun the count, and forgives a right one. */
  async countIfWrong<Found>(
    allowance: Allowance,
    holder: string,
    attempt: () => Found | Promise<Found>,
  ): Promise<Found> {
    await this.spend(allowance, holder);
    const found = await attempt();
    if (found) {
      const where = { key: keyOf(allowance, holder) };
      await this.database.prisma.allowance.updateMany({ where, data: { used: { decrement: 1 } } });
    }
    return found;
  }
}
