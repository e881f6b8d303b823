import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { Background, type Job } from '../../infra/platform/background.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { DeliveryQueue, type LeasedChannel } from './delivery-queue.js';
import { Sender } from './sender.js';

/** What has not arrived by then is sent again, once its lease has run out. */
const STOP_MS = 3 * SECOND_MS;

interface Lane {
  readonly mail: boolean;
  readonly width: number;
  readonly running: Set<Promise<void>>;
}

/** Starts a sender for each channel that has something due, and waits for none of them. */
@Injectable()
export class Dispatcher implements OnModuleDestroy {
  private readonly job: Job;
  /** All mail goes to one server, which takes few connections and must not hold up the webhooks. */
  private readonly lanes: readonly Lane[] = [
    { mail: true, width: 4, running: new Set() },
    { mail: false, width: 200, running: new Set() },
  ];

  constructor(
    private readonly queue: DeliveryQueue,
    private readonly sender: Sender,
    @Inject(LOG) private readonly log: Log,
    background: Background,
  ) {
    this.job = background.every('send notices', SECOND_MS, () => this.fill());
  }

  wake(): void {
    this.job.wake();
  }

  async onModuleDestroy(): Promise<void> {
    const running = this.lanes.flatMap((lane) => [...lane.running]);
    await Promise.race([Promise.all(running), sleep(STOP_MS, undefined, { ref: false })]);
  }

  private async fill(): Promise<void> {
    for (const { mail, width, running } of this.lanes) {
      // A few at a time, so that a backlog leaves the database's connections to the players.
      const room = Math.min(width - running.size, 8);
      const channels = room > 0 ? await this.queue.lease(mail, room) : [];
      for (const channel of channels) {
        const work = this.serve(channel).then(() => {
          running.delete(work);
          this.wake();
        });
        running.add(work);
      }
      if (channels.length > 0) this.wake();
    }
  }

  private async serve(channel: LeasedChannel): Promise<void> {
    try {
      await this.queue.hold(channel, this.sender.sendNext(channel));
    } catch (error) {
      this.log.warn({ channelId: channel.id, error }, 'channel not served');
    }
  }
}
