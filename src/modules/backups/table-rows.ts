import { randomUUID } from 'node:crypto';
import type { Sql, SqlTransaction } from '../../infra/database/database.js';
import { quoted, type Table } from './tables.js';

const PAGE_ROWS = 500;
const PAGE_GAMES = 10;

/** The rows that a table had when this was made, as lines of a backup. */
export interface TableRows {
  readonly cursor: string;
  pages(sql: Sql): AsyncGenerator<string[]>;
}

export type Hold = 'WITH HOLD' | 'WITHOUT HOLD';

/** Times go through JSON, in UTC, so that no node's DateStyle or TimeZone shows in them. */
function asText({ name, type }: Table['columns'][number]): string {
  const column = quoted(name);
  if (/^(date|timestamp.* without time zone)$/.test(type)) return `to_json(${column}) #>> '{}'`;
  if (!/^timestamp.* with time zone$/.test(type)) return `${column}::text`;
  const utc = `to_json(${column} AT TIME ZONE 'UTC') #>> '{}'`;
  return `(${utc}) || CASE WHEN isfinite(${column}) THEN 'Z' ELSE '' END`;
}

function selectLines({ name, columns }: Table): string {
  const values = columns.map(asText);
  return `SELECT to_json(ARRAY[${values.join(', ')}])::text AS line FROM ${quoted(name)}`;
}

async function declare(transaction: SqlTransaction, hold: Hold, select: string): Promise<string> {
  const cursor = quoted(randomUUID());
  await transaction.script(`DECLARE ${cursor} NO SCROLL CURSOR ${hold} FOR ${select}`);
  return cursor;
}

async function* fetchAll<Row>(sql: Sql, cursor: string, pageSize: number): AsyncGenerator<Row[]> {
  for (;;) {
    const page = await sql.query<Row>(`FETCH ${pageSize} FROM ${cursor}`);
    if (page.length === 0) return;
    yield page;
  }
}

export async function allRows(transaction: SqlTransaction, table: Table, hold: Hold): Promise<TableRows> {
  const cursor = await declare(transaction, hold, selectLines(table));
  return {
    cursor,
    async *pages(sql) {
      for await (const page of fetchAll<{ line: string }>(sql, cursor, PAGE_ROWS))
        yield page.map(({ line }) => line);
    },
  };
}

/** A held cursor copies its rows. Events are only ever inserted, so a note of each game's last will do. */
export async function eventsSoFar(transaction: SqlTransaction, events: Table): Promise<TableRows> {
  const ends = 'SELECT game_id AS id, max(seq) AS last FROM events GROUP BY game_id ORDER BY game_id';
  const cursor = await declare(transaction, 'WITH HOLD', ends);
  const select = `${selectLines(events)}
    WHERE game_id = ANY($1::uuid[]) AND seq <= ($2::integer[])[array_position($1::uuid[], game_id)]`;
  return {
    cursor,
    async *pages(sql) {
      for await (const games of fetchAll<{ id: string; last: number }>(sql, cursor, PAGE_GAMES)) {
        const parameters = [games.map(({ id }) => id), games.map(({ last }) => last)];
        yield (await sql.query<{ line: string }>(select, parameters)).map(({ line }) => line);
      }
    },
  };
}
