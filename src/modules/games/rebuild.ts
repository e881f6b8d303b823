import { Injectable } from '@nestjs/common';
import { fold } from '../../domain/match/evolve.js';
import { Database, type Transaction } from '../../infra/database/database.js';
import { EventReader, readEvents } from '../../infra/event-store/event-reader.js';
import { playerRows, wholeGameRow } from '../../infra/event-store/read-models.js';
import { OperatorTasks, type TaskOutput } from '../../infra/platform/operator-tasks.js';

const GAME_COLUMNS = 'version, head, ruleset, visibility, status, waiting, summary, updated_at, due_at';

async function rebuildGame(transaction: Transaction, id: string): Promise<void> {
  // Locks the row, so that no append can slip in between the fold and the write.
  await transaction.query('UPDATE games SET version = version WHERE game_id = $1', [id]);
  const state = fold(id, await readEvents(transaction, id));
  const row = wholeGameRow(state);
  const { version, head, ruleset, visibility, status, waiting, summary } = row;
  await transaction.query(
    `INSERT INTO games (game_id, ${GAME_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7::json, $8::json, $9, $10)
     ON CONFLICT (game_id) DO UPDATE SET (${GAME_COLUMNS}) = (${GAME_COLUMNS.replace(/\w+/g, 'EXCLUDED.$&')})`,
    [
      id,
      version,
      head,
      ruleset,
      visibility,
      status,
      JSON.stringify(waiting),
      JSON.stringify(summary),
      row.updated_at,
      row.due_at,
    ],
  );
  await transaction.query('DELETE FROM game_players WHERE game_id = $1', [id]);
  for (const { player_id: playerId, seat, active } of playerRows(state)) {
    const insert = 'INSERT INTO game_players (game_id, player_id, seat, active) VALUES ($1, $2, $3, $4)';
    await transaction.query(insert, [id, playerId, seat, active]);
  }
}

/** `makimono rebuild`: makes the read models again from the events, also while games are played. */
@Injectable()
export class Rebuild {
  constructor(
    private readonly database: Database,
    private readonly reader: EventReader,
    tasks: OperatorTasks,
  ) {
    tasks.register('rebuild', (_args, output) => this.run(output));
  }

  private async run(output: TaskOutput): Promise<number> {
    const total = await this.reader.gameCount();
    let done = 0;
    for await (const ids of this.reader.gameIds()) {
      for (const id of ids) {
        await this.database.transaction((transaction) => rebuildGame(transaction, id));
        await output.progress(++done, total);
      }
    }
    await this.database.transaction(
      async (transaction) => {
        for (const table of ['games', 'game_players']) {
          await transaction.query(
            `DELETE FROM ${table} WHERE NOT EXISTS (SELECT 1 FROM game_secrets WHERE game_id = ${table}.game_id)`,
          );
        }
      },
      { slow: true },
    );
    output.print(`Rebuilt the read models of ${done} game${done === 1 ? '' : 's'}.`);
    return 0;
  }
}
