import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { Projections } from '../../infra/event-store/projection.js';
import { OperatorTasks, type TaskOutput } from '../../infra/platform/operator-tasks.js';
import { GameIndex } from '../games/game-index.js';
import { RecordWorkers } from './record-workers.js';
import { StoredRecords } from './stored-records.js';

/** `makimono audit`: checks every game and its read models, also while games are played. */
@Injectable()
export class DatabaseAudit {
  constructor(
    private readonly database: Database,
    private readonly reader: EventReader,
    private readonly games: GameIndex,
    private readonly projections: Projections,
    private readonly records: StoredRecords,
    private readonly workers: RecordWorkers,
    tasks: OperatorTasks,
  ) {
    tasks.register('audit', (_args, output) => this.run(output));
  }

  private async run(output: TaskOutput): Promise<number> {
    const total = await this.reader.gameCount();
    let [done, faulty] = [0, 0];
    const report = (id: string, fault: string): void => {
      faulty++;
      output.print(`Game ${id}: ${fault}`);
    };
    for await (const id of this.reader.gameIds()) {
      const fault = await this.faultOf(id);
      if (fault) report(id, fault);
      await output.progress(++done, total);
    }
    for (const [id, tables] of await this.orphans())
      report(id, `It has rows in ${tables.join(', ')}, but no seed.`);
    output.print(
      `Audited ${done} game${done === 1 ? '' : 's'}: ${faulty === 0 ? 'all is well' : `${faulty} at fault`}.`,
    );
    return faulty === 0 ? 0 : 1;
  }

  private async faultOf(gameId: string): Promise<string | undefined> {
    // A snapshot sees one moment, so the events up to `lastSeq` are those that the rows are for.
    const { facts, rows } = await this.database.transaction(
      async (tables) => ({
        facts: await this.reader.facts(tables, gameId),
        rows: await this.games.rowsOf(tables, gameId),
      }),
      { snapshot: true },
    );
    if (!facts) return undefined;
    const { seed, head, lastSeq } = facts;
    if (lastSeq === null) return 'It has no events.';
    let events = '';
    for await (const piece of this.records.events({ id: gameId, version: lastSeq })) events += piece;
    return this.workers.faultOf({ gameId, seed, events, head, rows });
  }

  /** The tables that hold rows of a game that has no seed, by game. */
  private async orphans(): Promise<Map<string, string[]>> {
    const orphans = new Map<string, string[]>();
    for (const table of ['events', ...this.projections.inline.map((projection) => projection.table)]) {
      for (const id of await this.reader.seedless(table))
        orphans.set(id, [...(orphans.get(id) ?? []), table]);
    }
    return orphans;
  }
}
