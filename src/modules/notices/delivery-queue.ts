import { Injectable } from '@nestjs/common';
import type { MatchState } from '../../domain/match/state.js';
import type { Message } from '../../domain/messages/message.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Database, type Tables } from '../../infra/database/database.js';
import { Clock } from '../../infra/platform/clock.js';
import { renewing } from '../../infra/platform/leases.js';
import { newId } from '../../infra/platform/secrets.js';
import { Rewinds } from '../../infra/uptime/rewinds.js';
import type { Audience } from './audiences.js';
import type { ChannelRow } from './channel-rows.js';
import type { QueuedNotice } from './notice.js';
import type { PlannedNotice } from './planning.js';
import { stored } from './stored-text.js';

const LEASE_MS = MINUTE_MS;

/** A channel has one sender at a time, on any instance. So a dead receiver holds one connection. */
export type LeasedChannel = ChannelRow;

export interface DueDelivery {
  readonly id: string;
  readonly gameId: string;
  readonly occasion: string;
  /** For an app's webhook: that of the player whom it is for. */
  readonly consentId: string | null;
  readonly type: QueuedNotice;
  readonly leadMs: number;
  readonly attempts: number;
  readonly dueAt: Date;
  readonly createdAt: Date;
}

/** The deliveries that are still to be made. */
@Injectable()
export class DeliveryQueue {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.channel.updateMany({ where: { freeAt: { gt: now } }, data: { freeAt: now } }),
    );
    rewinds.add((tables, now) =>
      tables.delivery.updateMany({ where: { dueAt: { gt: now } }, data: { dueAt: now } }),
    );
  }

  /** The game has changed, so whatever was held back for it is judged again too. */
  async add(
    tables: Tables,
    gameId: string,
    byAudience: ReadonlyMap<Audience, readonly PlannedNotice[]>,
  ): Promise<void> {
    const now = this.clock.date();
    const heldBack = {
      channelId: { in: [...byAudience.keys()].map(({ id }) => id) },
      aboutGame: gameId,
      attempts: 0,
      dueAt: { not: null },
    };
    await tables.delivery.updateMany({ where: heldBack, data: { dueAt: now } });
    const data = [...byAudience].flatMap(([{ id: channelId, forConsent: consentId }, notices]) =>
      notices.map(({ key: occasion, type, leadMs }, index) => ({
        // Deliveries that are due together go out in the order of their ids.
        id: newId(now.getTime() + index),
        channelId,
        consentId,
        aboutGame: gameId,
        occasion,
        type,
        leadMs,
        status: 'pending',
        attempts: 0,
        dueAt: now,
        createdAt: now,
      })),
    );
    await tables.delivery.createMany({ data, skipDuplicates: true });
  }

  /** Lets a channel be told of these occasions once more. What it was sent stays in its history, under another key. */
  async forget(
    tables: Tables,
    { id: channelId }: ChannelRow,
    { id, version }: MatchState,
    keys: readonly string[],
  ): Promise<void> {
    for (const occasion of keys) {
      await tables.delivery.updateMany({
        where: { channelId, aboutGame: id, occasion, dueAt: null },
        data: { occasion: `${occasion} before ${version}` },
      });
    }
  }

  /** Ends a channel whose receiver can never come back. */
  async remove(channelId: string): Promise<void> {
    await this.database.prisma.channel.deleteMany({ where: { id: channelId } });
  }

  /** Takes up to `take` free channels that have something due, of mail or of the other kinds. */
  async lease(mail: boolean, take: number): Promise<LeasedChannel[]> {
    const { channel, delivery } = this.database.prisma;
    const byNow = { lte: this.clock.date() };
    const due = await delivery.groupBy({
      by: 'channelId',
      where: { dueAt: byNow, channel: { freeAt: byNow, kind: mail ? 'email' : { not: 'email' } } },
      orderBy: { _min: { dueAt: 'asc' } },
      take,
    });
    if (due.length === 0) return [];
    const leased = await channel.updateManyAndReturn({
      where: { id: { in: due.map(({ channelId }) => channelId) }, freeAt: byNow },
      data: { freeAt: new Date(this.clock.now() + LEASE_MS) },
    });
    return leased as unknown as LeasedChannel[];
  }

  /** Keeps the channel until `work` ends, and then lets it rest for as long as `work` answers. */
  async hold({ id, freeAt }: LeasedChannel, work: Promise<number>): Promise<void> {
    let leasedUntil = freeAt;
    const freeIn = async (ms: number): Promise<void> => {
      const data = { freeAt: new Date(this.clock.now() + ms) };
      await this.database.prisma.channel.updateMany({ where: { id, freeAt: leasedUntil }, data });
      leasedUntil = data.freeAt;
    };
    await freeIn(await renewing(() => freeIn(LEASE_MS), work));
  }

  async next(channelId: string): Promise<DueDelivery | undefined> {
    const row = await this.database.prisma.delivery.findFirst({
      where: { channelId, dueAt: { lte: this.clock.date() } },
      orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
    });
    return row ? ({ ...row, gameId: row.aboutGame } as DueDelivery) : undefined;
  }

  /** Unless the game has changed in the meantime, and `add` has woken it. */
  async postpone({ id, dueAt }: DueDelivery, until: number): Promise<void> {
    await this.database.prisma.delivery.updateMany({
      where: { id, dueAt },
      data: { dueAt: new Date(until) },
    });
  }

  /** One that was never tried leaves no trace. */
  async drop({ id, attempts }: DueDelivery): Promise<void> {
    const deliveries = this.database.prisma.delivery;
    if (attempts === 0) await deliveries.deleteMany({ where: { id } });
    else await deliveries.updateMany({ where: { id }, data: { status: 'dropped', dueAt: null } });
  }

  async attempted(id: string, outcome: Message, next: 'delivered' | 'failed' | Date): Promise<void> {
    const after = next instanceof Date ? { dueAt: next } : { status: next, dueAt: null };
    const data = {
      ...after,
      outcome: stored(outcome),
      attempts: { increment: 1 },
      attemptedAt: this.clock.date(),
    };
    await this.database.prisma.delivery.updateMany({ where: { id }, data });
  }

  async hasDeliveredSince(channelId: string, time: Date): Promise<boolean> {
    const where = { channelId, status: 'delivered', attemptedAt: { gte: time } };
    return (await this.database.prisma.delivery.count({ where })) > 0;
  }

  async disable(channelId: string, advice: Message): Promise<void> {
    await this.database.prisma.channel.updateMany({
      where: { id: channelId },
      data: { disabledReason: 'gone', disabledAdvice: stored(advice) },
    });
  }
}
