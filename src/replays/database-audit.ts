import { Injectable } from '@nestjs/common';
import type { MatchState } from '../match/state.js';
import { OperatorTasks, type TaskOutput } from '../operator/operator-tasks.js';
import { nodePrimitives } from '../platform/node-primitives.js';
import { Unreadable } from '../record/format.js';
import { firstDifference, sameJson } from '../record/json-values.js';
import { Flaw } from '../record/report.js';
import { rerun } from '../record/rerun.js';
import { Database } from '../store/database.js';
import { EventReader } from '../store/event-reader.js';
import { type PlayerRow, playerRows, type WholeGameRow, wholeGameRow } from '../store/read-models.js';

const GAME_TABLES = ['events', 'games', 'game_players'];

interface StoredRow extends Omit<WholeGameRow, 'updated_at' | 'due_at'> {
  updated_at: Date;
  due_at: Date | null;
  players: PlayerRow[] | null;
  last_seq: number | null;
}

function byPlayer(rows: readonly PlayerRow[] | null): Record<string, PlayerRow> {
  return Object.fromEntries((rows ?? []).map((row) => [row.player_id, row]));
}

function readModelFault(state: MatchState, stored: StoredRow): string | undefined {
  const { players, last_seq, updated_at, due_at, ...row } = stored;
  const times = { updated_at: updated_at.toISOString(), due_at: due_at?.toISOString() ?? null };
  const found = { games: { ...row, ...times }, game_players: byPlayer(players) };
  const expected = { games: wholeGameRow(state), game_players: byPlayer(playerRows(state)) };
  if (sameJson(expected, found)) return undefined;
  const difference = firstDifference(expected, found);
  return `The read model has ${difference.found} at ${difference.pointer}, but the events give ${difference.expected}.`;
}

/** `makimono audit`: checks every game and its read models, also while games are played. */
@Injectable()
export class DatabaseAudit {
  constructor(
    private readonly database: Database,
    private readonly reader: EventReader,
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
    const [stored] = await this.database.query<StoredRow>(
      `SELECT game_id, version, head, ruleset, visibility, status, waiting, summary, updated_at, due_at,
         (SELECT json_agg(seated) FROM (
            SELECT game_id, player_id, seat, active FROM game_players WHERE game_id = $1) seated) AS players,
         (SELECT max(seq) FROM events WHERE game_id = $1) AS last_seq
       FROM games WHERE game_id = $1`,
      [gameId],
    );
    const { seed = '' } = (await this.reader.secrets(gameId)) ?? {};
    const events = await this.reader.events(gameId, 0, stored?.last_seq ?? undefined);
    try {
      const state = rerun({ gameId, seed, events }, nodePrimitives);
      if (stored && stored.version > state.version)
        return `Events ${state.version + 1} to ${stored.version} are missing.`;
      const fault = stored ? readModelFault(state, stored) : 'It has no read model.';
      return fault && `${fault} Run makimono rebuild.`;
    } catch (error) {
      if (error instanceof Unreadable) return error.message;
      if (error instanceof Flaw) return `Event ${error.seq}: ${error.message}`;
      throw error;
    }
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
