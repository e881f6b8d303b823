import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { makimono } from '../support/cli.js';
import { NODE_FLAGS } from '../support/node-flags.js';
import { ROOT, type Store } from '../support/store.js';
import { releaseFile } from './releases.js';

const LOAD_EMBEDDED = `
  const { PGlite } = await import('@electric-sql/pglite');
  const { readFileSync } = await import('node:fs');
  const database = await PGlite.create(process.argv[1] + '/postgres');
  await database.exec(readFileSync(process.argv[2], 'utf8'));
  await database.close();`;

async function restoreBackup(set: string, { env }: Store) {
  expect(await makimono(['restore', releaseFile(set, 'backup.jsonl.gz')], env)).toMatchObject({
    code: 0,
  });
}

async function loadDump(set: string, { env }: Store) {
  const dump = releaseFile(set, 'dump.sql');
  if (env.DATA_DIR) {
    execFileSync(
      process.execPath,
      [...NODE_FLAGS, '--input-type=module', '-e', LOAD_EMBEDDED, env.DATA_DIR, dump],
      {
        cwd: ROOT,
      },
    );
    return;
  }
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  // A dump empties its session's search path, and PgBouncer would hand that session on.
  await client.query(`${readFileSync(dump, 'utf8')}\nRESET ALL;`).finally(() => client.end());
}

/** The forms in which a set of fixtures keeps its database, each with the way to load it into an empty store. */
export const STORED_FORMS = [
  ['backup', restoreBackup],
  ['SQL dump', loadDump],
] as const;
