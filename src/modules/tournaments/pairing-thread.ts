import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { MINUTE_MS } from '../../domain/time.js';
import type { Draw, Field } from '../../domain/tournament/pairing/field.js';

/** Pairs on a thread of its own: a large field takes long enough to hold up every game. */
@Injectable()
export class PairingThread implements OnApplicationShutdown {
  private pool: Piscina<Field, Draw> | undefined;

  draw(field: Field): Promise<Draw> {
    this.pool ??= new Piscina({
      filename: new URL('./pairing-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: MINUTE_MS,
    });
    return this.pool.run(field);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }
}
