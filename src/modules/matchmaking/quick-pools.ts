import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Clock } from '../../infra/platform/clock.js';
import { renewing } from '../../infra/platform/leases.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { Rewinds } from '../../infra/uptime/rewinds.js';

const LEASE_MS = 10 * SECOND_MS;
const PAUSE_MS = 25;
const MAX_PAUSES = (2 * LEASE_MS) / PAUSE_MS;

/** Lets one instance at a time seat those who want the same game. Two would each open a table. */
@Injectable()
export class QuickPools {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables) => tables.quickPool.deleteMany());
  }

  async holding<Output>(terms: string, work: () => Promise<Output>): Promise<Output> {
    const pools = this.database.prisma.quickPool;
    let lease = await this.take(terms);
    const renew = async (): Promise<void> => {
      const next = this.leaseOf(terms);
      await pools.updateMany({ where: lease, data: next });
      lease = next;
    };
    try {
      return await renewing(renew, work());
    } finally {
      // The seats are stored, so this must not fail the requests. The lease runs out by itself.
      await pools.deleteMany({ where: lease }).catch(() => undefined);
    }
  }

  private async take(terms: string): Promise<{ terms: string; leasedUntil: Date }> {
    const pools = this.database.prisma.quickPool;
    for (let pauses = 0; pauses < MAX_PAUSES; pauses++) {
      const lease = this.leaseOf(terms);
      if ((await pools.createMany({ data: lease, skipDuplicates: true })).count > 0) return lease;
      await pools.deleteMany({ where: { leasedUntil: { lte: this.clock.date() } } });
      await sleep(PAUSE_MS);
    }
    throw new Overloaded();
  }

  private leaseOf(terms: string): { terms: string; leasedUntil: Date } {
    return { terms, leasedUntil: new Date(this.clock.now() + LEASE_MS) };
  }
}
