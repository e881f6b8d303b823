import { Injectable } from '@nestjs/common';
import { HOUR_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Mailer } from '../../infra/mail/mailer.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';
import { type Allowance, Allowances } from '../players/allowances.js';
import type { ChannelRow } from './channel-rows.js';
import type { Delivery } from './channels.dto.js';
import { Composer } from './composer.js';
import { shownDelivery } from './delivery-history.js';
import { TEST_NOTICE } from './notice.js';
import { Courier } from './sending/courier.js';

const TESTS: Allowance = { of: 'test notices', limit: 20, windowMs: HOUR_MS };

@Injectable()
export class TestNotices {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly mailer: Mailer,
    private readonly composer: Composer,
    private readonly courier: Courier,
  ) {}

  async send(channel: ChannelRow): Promise<Delivery> {
    if (channel.kind === 'email') this.mailer.requireConfigured();
    await this.allowances.spend(TESTS, channel.playerId);
    const now = this.clock.date();
    const id = newId(now.getTime());
    const { verdict, text: outcome } = await this.courier.send(
      channel,
      id,
      await this.composer.test(channel),
    );
    const status = verdict === 'delivered' ? verdict : 'failed';
    // The channel may have been deleted while its receiver was waited for.
    await this.database.query(
      `INSERT INTO deliveries (id, channel_id, occasion, type, lead_ms, status, attempts, outcome, attempted_at, created_at)
       SELECT $1, id, 'test', $3, 0, $4, 1, $5, $6, $6 FROM channels WHERE id = $2 FOR KEY SHARE`,
      [id, channel.id, TEST_NOTICE, status, outcome, now.toISOString()],
    );
    const times = { createdAt: now, attemptedAt: now, dueAt: null };
    return shownDelivery({ id, type: TEST_NOTICE, aboutGame: null, status, attempts: 1, outcome, ...times });
  }
}
