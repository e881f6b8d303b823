import { Injectable } from '@nestjs/common';
import type { Speech } from '../../domain/messages/speech.js';
import { DAY_MS, MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import type { Delivery as DeliveryRow } from '../../infra/database/generated/client.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import type { ChannelRow } from './channel-rows.js';
import type { DeliveriesQuery, Delivery } from './channels.dto.js';
import { GAME_NOTICES, TEST_NOTICE } from './notice.js';
import { retold } from './stored-text.js';

const KEEP_MS = 30 * DAY_MS;

/** `freeAt` is when the channel's rest ends. */
export function shownDelivery(
  row: Omit<DeliveryRow, 'channelId' | 'consentId' | 'occasion' | 'leadMs'>,
  speech: Speech | undefined,
  freeAt = 0,
): Delivery {
  const { text: outcome = null, ...message } = retold(row.outcome, speech);
  return {
    id: row.id,
    type: row.type as Delivery['type'],
    gameId: row.aboutGame,
    status: row.status as Delivery['status'],
    attempts: row.attempts,
    outcome,
    ...message,
    createdAt: row.createdAt.toISOString(),
    attemptedAt: row.attemptedAt?.toISOString() ?? null,
    nextAttemptAt: row.dueAt && new Date(Math.max(row.dueAt.getTime(), freeAt)).toISOString(),
  };
}

@Injectable()
export class DeliveryHistory {
  constructor(
    private readonly database: Database,
    clock: Clock,
    background: Background,
  ) {
    background.every('prune deliveries', 10 * MINUTE_MS, async () => {
      const attemptedAt = { lt: new Date(clock.now() - KEEP_MS) };
      await database.prisma.delivery.deleteMany({ where: { dueAt: null, attemptedAt } });
      await database.prisma.channel.deleteMany({ where: { expiresAt: { lte: clock.date() } } });
    });
  }

  async list(
    { id, freeAt, topics: chosen }: ChannelRow,
    { after, limit, topics }: DeliveriesQuery,
    speech?: Speech,
  ): Promise<Page<Delivery>> {
    // A program that was written before there were topics may fail on a type that it does not know.
    const type = (topics ?? chosen) ? {} : { in: [...GAME_NOTICES, TEST_NOTICE] };
    const rows = await this.database.prisma.delivery.findMany({
      where: { channelId: id, type, id: after ? { lt: after } : {} },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const deliveries = rows.map((row) => shownDelivery(row, speech, freeAt.getTime()));
    return pageOf(deliveries, limit, (delivery) => delivery.id);
  }
}
