import { Injectable } from '@nestjs/common';
import type { Tables } from '../database/database.js';

/** Brings an owner's leases and waits that end after `now` forward to it. */
export type Rewind = (tables: Tables, now: Date) => Promise<unknown>;

/** When the service's time goes back, whatever was put off until later would wait for as long again. */
@Injectable()
export class Rewinds {
  private readonly handlers: Rewind[] = [];

  add(handler: Rewind): void {
    this.handlers.push(handler);
  }

  async run(tables: Tables, now: Date): Promise<void> {
    for (const handler of this.handlers) await handler(tables, now);
  }
}
