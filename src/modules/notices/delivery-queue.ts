import { Injectable } from '@nestjs/common';
import { isoTime, MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';
import { CHANNEL_COLUMNS, type ChannelRow } from './channel-rows.js';
import type { GameNotice } from './notice.js';
import type { PlannedNotice } from './occasions.js';

const LEASE_MS = MINUTE_MS;

/** A channel has one sender at a time, on any instance. So a dead receiver holds one connection. */
export interface LeasedChannel extends ChannelRow {
  readonly leasedUntil: Date;
  readonly ownerBanned: boolean;
}

export interface DueDelivery {
  readonly id: string;
  readonly gameId: string;
  readonly occasion: string;
  readonly type: GameNotice;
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
  ) {}

  /** The game has changed, so whatever was held back for it is judged again too. */
  async add(gameId: string, byChannel: ReadonlyMap<string, readonly PlannedNotice[]>): Promise<void> {
    const now = this.clock.now();
    // Deliveries that are due together go out in the order of their ids.
    const rows = [...byChannel].flatMap(([channel, notices]) =>
      notices.map(({ key, type, leadMs }, index) => ({
        id: newId(now + index),
        channel,
        key,
        type,
        lead: leadMs,
      })),
    );
    await this.database.query(
      `WITH woken AS (
         UPDATE deliveries SET due_at = $2
         WHERE channel_id = ANY($4::uuid[]) AND about_game = $1 AND attempts = 0 AND due_at IS NOT NULL)
       INSERT INTO deliveries (id, channel_id, about_game, occasion, type, lead_ms, status, attempts, due_at, created_at)
       SELECT id, channel, $1, key, type, lead, 'pending', 0, $2, $2
       FROM json_to_recordset($3::json) AS notice (id uuid, channel uuid, key text, type text, lead integer)
       WHERE EXISTS (SELECT 1 FROM channels WHERE channels.id = notice.channel)
       ON CONFLICT DO NOTHING`,
      [gameId, isoTime(now), JSON.stringify(rows), [...byChannel.keys()]],
    );
  }

  /** Takes up to `limit` free channels that have something due, of mail or of the other kinds. */
  lease(mail: boolean, limit: number): Promise<LeasedChannel[]> {
    const now = this.clock.now();
    return this.database.query(
      `UPDATE channels SET free_at = $2 WHERE free_at <= $1 AND id = ANY(ARRAY(
         SELECT channel_id FROM deliveries JOIN channels ON channels.id = channel_id
         WHERE due_at <= $1 AND free_at <= $1 AND (kind = 'email') = $3
         GROUP BY channel_id ORDER BY min(due_at) LIMIT $4))
       RETURNING ${CHANNEL_COLUMNS}, free_at AS "leasedUntil",
         (SELECT banned_at IS NOT NULL FROM players WHERE players.id = player_id) AS "ownerBanned"`,
      [isoTime(now), isoTime(now + LEASE_MS), mail, limit],
    );
  }

  async release({ id, leasedUntil }: LeasedChannel, pauseMs: number): Promise<void> {
    const data = { freeAt: new Date(this.clock.now() + pauseMs) };
    await this.database.prisma.channel.updateMany({ where: { id, freeAt: leasedUntil }, data });
  }

  async next(channelId: string): Promise<DueDelivery | undefined> {
    const rows = await this.database.query<DueDelivery>(
      `SELECT id, about_game AS "gameId", occasion, type, lead_ms AS "leadMs", attempts, due_at AS "dueAt",
         created_at AS "createdAt"
       FROM deliveries WHERE channel_id = $1 AND due_at <= $2 ORDER BY due_at, id LIMIT 1`,
      [channelId, isoTime(this.clock.now())],
    );
    return rows[0];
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

  async attempted(id: string, outcome: string, next: 'delivered' | 'failed' | Date): Promise<void> {
    const after = next instanceof Date ? { dueAt: next } : { status: next, dueAt: null };
    const data = { ...after, outcome, attempts: { increment: 1 }, attemptedAt: this.clock.date() };
    await this.database.prisma.delivery.updateMany({ where: { id }, data });
  }

  async disable(channelId: string): Promise<void> {
    await this.database.prisma.channel.updateMany({
      where: { id: channelId },
      data: { disabledReason: 'gone' },
    });
  }
}
