import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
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
import { NoticeTransport } from './sending/notice-transport.js';
import { stored } from './stored-text.js';

const TESTS: Allowance = { of: say('counted.testNotices'), limit: 20, windowMs: HOUR_MS };

@Injectable()
export class TestNotices {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly mailer: Mailer,
    private readonly composer: Composer,
    private readonly transport: NoticeTransport,
  ) {}

  async send(channel: ChannelRow, speech?: Speech): Promise<Delivery> {
    if (channel.kind === 'email') this.mailer.requireConfigured();
    await this.allowances.spend(TESTS, channel.playerId);
    const now = this.clock.date();
    const id = newId(now.getTime());
    const { verdict, text } = await this.transport.send(channel, id, await this.composer.test(channel));
    const outcome = stored(text);
    const status = verdict === 'delivered' ? verdict : 'failed';
    const times = { createdAt: now, attemptedAt: now, dueAt: null };
    const delivery = { id, type: TEST_NOTICE, aboutGame: null, status, attempts: 1, outcome, ...times };
    await this.database.transaction(async (tables) => {
      if (verdict === 'ended') await tables.channel.deleteMany({ where: { id: channel.id } });
      // The channel may have been deleted while its receiver was waited for. This finds out, and locks it.
      const { count } = await tables.channel.updateMany({
        where: { id: channel.id },
        data: { kind: channel.kind },
      });
      if (count > 0)
        await tables.delivery.createMany({
          data: { ...delivery, channelId: channel.id, occasion: 'test', leadMs: 0 },
        });
    });
    return shownDelivery(delivery, speech);
  }
}
