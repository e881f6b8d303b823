import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import manifest from '../../package.json';

export const ROOT = resolve(__dirname, '../..');
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export type Backend = 'embedded' | 'postgres';
/** Those that this machine has. */
export const BACKENDS: Backend[] = SERVER_URL ? ['embedded', 'postgres'] : ['embedded'];
export const DEFAULT_BACKEND: Backend = SERVER_URL ? 'postgres' : 'embedded';
export const describeWithPostgres = SERVER_URL ? describe : describe.skip;

/** An empty database, as the settings that name it. */
export interface Store {
  env: Record<string, string>;
  drop(): Promise<void>;
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'makimono-test-'));

async function administer(statement: string) {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Making a cluster takes seconds, so one is made once and copied. */
function emptyCluster() {
  const cache = join(ROOT, 'node_modules/.cache');
  const cluster = join(cache, `pglite-${manifest.dependencies['@electric-sql/pglite']}`);
  if (existsSync(cluster)) return cluster;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${cluster}-`);
  const script = `const { PGlite } = await import('@electric-sql/pglite'); await (await PGlite.create(process.argv[1])).close();`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script, draft], { cwd: ROOT });
  try {
    renameSync(draft, cluster);
  } catch {
    // Another test file was quicker.
    rmSync(draft, { recursive: true });
  }
  return cluster;
}

export async function createStore(backend: Backend = DEFAULT_BACKEND): Promise<Store> {
  if (backend === 'embedded') {
    const folder = scratchFolder();
    cpSync(emptyCluster(), join(folder, 'postgres'), { recursive: true });
    return { env: { DATA_DIR: folder }, drop: async () => rmSync(folder, { recursive: true, force: true }) };
  }
  const name = `makimono_test_${randomBytes(6).toString('hex')}`;
  await administer(`CREATE DATABASE ${name}`);
  // A server takes its zone from the machine that it was set up on, and nothing may depend on it.
  await administer(`ALTER DATABASE ${name} SET TimeZone = 'Asia/Kathmandu'`);
  const url = new URL(SERVER_URL!);
  url.pathname = `/${name}`;
  return { env: { DATABASE_URL: url.href }, drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`) };
}
