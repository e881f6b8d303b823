import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../domain/time.js';
import { Background } from '../platform/background.js';
import { Database } from './database.js';
import { databaseFacts } from './facts.js';

const VACUUM_MS = 10 * MINUTE_MS;

/** The embedded database has neither autovacuum nor a checkpointer, so this stands in for both. */
@Injectable()
export class Vacuum {
  constructor(database: Database, background: Background) {
    if (!database.embedded) return;
    background.every('vacuum', VACUUM_MS, async () => {
      // Both write, and the embedded database must never meet the end of its disk.
      if ((await databaseFacts(database)).isReadOnly) return;
      for (const statement of ['VACUUM', 'CHECKPOINT']) await database.query(statement);
    });
  }
}
