import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import manifest from '../../package.json';
import { NODE_FLAGS } from './node-flags.js';

export const ROOT = resolve(__dirname, '../..');
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export type Backend = 'embedded' | 'postgres';
/** Those that this machine has. */
export const BACKENDS: Backend[] = SERVER_URL ? ['embedded', 'postgres'] : ['embedded'];
/** For tests that do not care. `TEST_BACKEND=embedded` moves them there, although a server is at hand. */
export const DEFAULT_BACKEND: Backend =
  SERVER_URL && process.env.TEST_BACKEND !== 'embedded' ? 'postgres' : 'embedded';
export const describeWithPostgres = SERVER_URL ? describe : describe.skip;

/** An empty database, as the settings that name it. */
export interface Store {
  env: Record<string, string>;
  drop(): Promise<void>;
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'makimono-test-'));

/** With these, `SERVER_URL` is a Citus coordinator, and each new database is spread over them. */
export const CITUS_WORKERS = process.env.TEST_CITUS_WORKERS?.split(',') ?? [];

function urlOf(database: string | null, host?: string) {
  const url = new URL(SERVER_URL!);
  if (database) url.pathname = `/${database}`;
  if (host) url.host = host;
  return url.href;
}

async function onEveryNode(statement: string, database: string | null = null) {
  for (const host of [undefined, ...CITUS_WORKERS]) {
    const client = new pg.Client(urlOf(database, host));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
}

async function spreadOverCitus(database: string, distributed: boolean) {
  await onEveryNode('CREATE EXTENSION citus', database);
  if (!distributed) return;
  const command = [join(ROOT, 'dist/cli/main.js'), 'distribute', '--worker', ...CITUS_WORKERS];
  await promisify(execFile)(process.execPath, command, { env: { DATABASE_URL: urlOf(database) } });
}

/** Making a cluster takes seconds, so one is made once and copied. */
function emptyCluster() {
  const cache = join(ROOT, 'node_modules/.cache');
  const cluster = join(cache, `pglite-${manifest.dependencies['@electric-sql/pglite']}`);
  if (existsSync(cluster)) return cluster;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${cluster}-`);
  const script = `const { PGlite } = await import('@electric-sql/pglite'); await (await PGlite.create(process.argv[1])).close();`;
  execFileSync(process.execPath, [...NODE_FLAGS, '--input-type=module', '-e', script, draft], { cwd: ROOT });
  try {
    renameSync(draft, cluster);
  } catch {
    // Another test file was quicker.
    rmSync(draft, { recursive: true });
  }
  return cluster;
}

/** On Citus it is migrated and spread as well, unless `distributed` is false. */
export async function createStore(
  backend: Backend = DEFAULT_BACKEND,
  { distributed = true } = {},
): Promise<Store> {
  if (backend === 'embedded') {
    const folder = scratchFolder();
    cpSync(emptyCluster(), join(folder, 'postgres'), { recursive: true });
    return { env: { DATA_DIR: folder }, drop: async () => rmSync(folder, { recursive: true, force: true }) };
  }
  const name = `makimono_test_${randomBytes(6).toString('hex')}`;
  await onEveryNode(`CREATE DATABASE ${name}`);
  // A server takes its zone from the machine that it was set up on, and nothing may depend on it.
  await onEveryNode(`ALTER DATABASE ${name} SET TimeZone = 'Asia/Kathmandu'`);
  if (CITUS_WORKERS.length > 0) await spreadOverCitus(name, distributed);
  return {
    env: { DATABASE_URL: urlOf(name) },
    drop: () => onEveryNode(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}
