import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { OperatorTasks, type TaskOutput } from '../../infra/platform/operator-tasks.js';
import { RecordWorkers } from './record-workers.js';
import type { ReadModel } from './stored-game-fault.js';
import { StoredRecords } from './stored-records.js';

const GAME_TABLES = ['events', 'games', 'game_players'];

type GameRow = ReadModel & { seed: string; last_seq: number | null };

/** `makimono audit`: checks every game and its read models, also while games are played. */
@Injectable()
export class DatabaseAudit {
  constructor(
    private readonly database: Database,
    private readonly reader: EventReader,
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
    for await (const ids of this.reader.gameIds()) {
      for (const id of ids) {
        const fault = await this.faultOf(id);
        if (fault) report(id, fault);
        await output.progress(++done, total);
      }
    }
    for (const [id, tables] of await this.orphans())
      report(id, `It has rows in ${tables.join(', ')}, but no seed.`);
    output.print(
      `Audited ${done} game${done === 1 ? '' : 's'}: ${faulty === 0 ? 'all is well' : `${faulty} at fault`}.`,
    );
    return faulty === 0 ? 0 : 1;
  }

  private async faultOf(gameId: string): Promise<string | undefined> {
    // One statement sees one moment, so the events up to `last_seq` are those that the rows are for.
    const [row] = await this.database.query<GameRow>(
      `SELECT game_id, version, head, ruleset, visibility, status, waiting, summary, updated_at, due_at, seed,
         (SELECT json_agg(seated) FROM (
            SELECT game_id, player_id, seat, active FROM game_players WHERE game_id = $1) seated) AS players,
         (SELECT max(seq) FROM events WHERE game_id = $1) AS last_seq
       FROM game_secrets LEFT JOIN games USING (game_id) WHERE game_id = $1`,
      [gameId],
    );
    if (!row) return undefined;
    const { seed, last_seq, ...joined } = row;
    if (last_seq === null) return 'It has no events.';
    let events = '';
    for await (const piece of this.records.events({ id: gameId, version: last_seq })) events += piece;
    return this.workers.faultOf({ gameId, seed, events, readModel: joined.head ? joined : undefined });
  }

  /** The tables that hold rows of a game that has no seed, by game. */
  private async orphans(): Promise<Map<string, string[]>> {
    const orphans = new Map<string, string[]>();
    for (const table of GAME_TABLES) {
      const sql = `SELECT DISTINCT game_id FROM ${table}
        WHERE NOT EXISTS (SELECT 1 FROM game_secrets WHERE game_id = ${table}.game_id)`;
      const rows = await this.database.transaction((each) => each.query<{ game_id: string }>(sql), {
        slow: true,
      });
      for (const { game_id: id } of rows) orphans.set(id, [...(orphans.get(id) ?? []), table]);
    }
    return orphans;
  }
}
