import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, closeSync, existsSync, openSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { scratchFolder, supervise } from './scratch.js';

const START_PATIENCE_MS = 120_000;

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();

/** Debian keeps the server's programs off the PATH. */
function program(name) {
  try {
    const path = join(output('pg_config', '--bindir'), name);
    if (existsSync(path)) return path;
  } catch {
    // Told below.
  }
  throw new Error(`This needs PostgreSQL's server: ${name} must be in the folder of "pg_config --bindir".`);
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  return { uid: Number(output('id', '-u', 'nobody')), gid: Number(output('id', '-g', 'nobody')) };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs one statement on a connection of its own, and resolves with the rows. */
export async function query(url, text, parameters) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query(text, parameters).finally(() => client.end())).rows;
}

/** A database on the server of `serverUrl`: empty, or a copy of another. */
export async function createDatabase(serverUrl, original) {
  const name = `makimono_bench_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${original?.name ?? 'DEFAULT'}`);
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return { name, url: url.href, drop: () => query(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`) };
}

/** A throw-away PostgreSQL server on a free loopback port, with default settings but for `settings`. */
export class Cluster {
  folder = scratchFolder();
  logFile = join(this.folder, 'postgres.log');
  // A node that connects to another looks for certificates at home, and fails if it may not look.
  #options = { ...unprivileged(), cwd: this.folder, env: { PATH: process.env.PATH, HOME: this.folder } };
  #child;
  #exited;

  static async create({ settings = {}, env = {} } = {}) {
    const cluster = new Cluster(await freePort(), settings, env);
    const flags = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
    execFileSync(program('initdb'), ['--pgdata=data', ...flags], { ...cluster.#options, stdio: 'pipe' });
    await cluster.start();
    return cluster;
  }

  constructor(port, settings, env) {
    this.port = port;
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
    this.settings = { listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings, port };
    this.env = env;
    if (this.#options.uid) chownSync(this.folder, this.#options.uid, this.#options.gid);
  }

  /** A copy that follows this server. When it resolves, no commit here is acknowledged before the copy has it. */
  async synchronousStandby() {
    const standby = new Cluster(await freePort(), this.settings, this.env);
    const flags = [
      '--pgdata=data',
      '--write-recovery-conf',
      '--checkpoint=fast',
      '--no-sync',
      '--no-manifest',
    ];
    await promisify(execFile)(program('pg_basebackup'), [`--dbname=${this.url}`, ...flags], standby.#options);
    await standby.start();
    await this.configure('synchronous_standby_names', '*');
    const isFollowing = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'";
    while ((await query(this.url, isFollowing)).length === 0) await sleep(50);
    // Sessions take up the setting a moment later, and the standby must also have what they commit until then.
    await sleep(500);
    await query(this.url, "SELECT pg_logical_emit_message(true, 'standby', '')");
    return standby;
  }

  /** Changes a setting of the running server, for its open sessions too. */
  async configure(name, value) {
    await query(this.url, `ALTER SYSTEM SET ${name} = '${value}'`);
    await query(this.url, 'SELECT pg_reload_conf()');
    // The server signals its open sessions before it lets a new one in with the new value.
    while ((await query(this.url, `SHOW ${name}`))[0][name] !== value) await sleep(10);
  }

  get pid() {
    return this.#child.pid;
  }

  /** Resolves once it takes queries. After a stop, it comes back on the same port and data. */
  async start() {
    const flags = Object.entries(this.settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const log = openSync(this.logFile, 'a');
    const options = {
      ...this.#options,
      env: { ...this.#options.env, ...this.env },
      stdio: ['ignore', log, log],
    };
    this.#child = spawn(program('postgres'), ['-D', 'data', ...flags], options);
    this.#exited = supervise(this.#child, 'SIGQUIT');
    closeSync(log);
    for (const deadline = Date.now() + START_PATIENCE_MS; this.#child.exitCode === null; await sleep(100)) {
      if (await query(this.url, 'SELECT 1').catch(() => false)) return;
      if (Date.now() > deadline) break;
    }
    throw new Error(`PostgreSQL did not start:\n${readFileSync(this.logFile, 'utf8').slice(-2000)}`);
  }

  /** SIGINT is a clean stop. SIGQUIT stops at once, and the next start recovers as from a crash. */
  async stop(signal = 'SIGINT') {
    this.#child.kill(signal);
    await this.#exited;
  }

  async dispose() {
    await this.stop('SIGQUIT');
    rmSync(join(this.folder, 'data'), { recursive: true, force: true });
  }
}

/** The server that `BENCH_DATABASE_URL` names, or else a throw-away one. */
export async function benchPostgres() {
  const url = process.env.BENCH_DATABASE_URL;
  return url ? { url, dispose: async () => undefined } : Cluster.create();
}
