import { Injectable } from '@nestjs/common';
import { Background } from '../platform/background.js';
import { Database } from './database.js';

const VACUUM_MS = 10 * 60 * 1000;

/** The embedded database has neither autovacuum nor a checkpointer, so this stands in for both. */
@Injectable()
export class Vacuum {
  constructor(database: Database, background: Background) {
    if (!database.embedded) return;
    background.every('vacuum', VACUUM_MS, async () => {
      await database.query('VACUUM');
      await database.query('CHECKPOINT');
    });
  }
}
