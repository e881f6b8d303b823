import type { Tables } from './database.js';

/**
 * Inserts rows that have all of the table's columns, by their names in SQL. It is for pages of rows that come all the
 * time: Prisma compiles each `createMany` afresh, value by value, which costs 4% of a move.
 */
export async function insertRows(tables: Tables, table: string, rows: readonly object[]): Promise<void> {
  const sql = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1::json)`;
  await tables.$executeRawUnsafe(sql, JSON.stringify(rows));
}
