import type { TestServer } from './server.js';

const TABLES = `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '_[0-9]{6,}$'`;

/** Every row of the tables named, or of all, as sorted text. Citus's shards, which end in a number, are left out. */
export async function snapshot(server: TestServer, tables?: string[]): Promise<Record<string, string[]>> {
  const rows: Record<string, string[]> = {};
  for (const table of tables ?? (await server.sql(TABLES)).map((row) => row.tablename)) {
    const found = await server.sql(`SELECT to_json(whole)::text AS row FROM ${table} whole`);
    rows[table] = found.map(({ row }) => row).sort();
  }
  return rows;
}

/** Expects the work to leave every table as it was. The heartbeat is no request’s doing. */
export async function unchangedBy(server: TestServer, work: () => Promise<unknown>) {
  await server.runJobs();
  const stored = async () => ({ ...(await snapshot(server)), heartbeat: [] });
  const before = await stored();
  await work();
  expect(await stored()).toEqual(before);
}
