import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, query, unprivileged } from './postgres.js';
import { supervise } from './scratch.js';

const ATTEMPTS = 300;

/** PgBouncer in transaction mode, before every database of the cluster. Resolves with its URL. */
export async function startPgBouncer(cluster) {
  const port = await freePort();
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${cluster.port} user=postgres`,
    '[pgbouncer]',
    'pool_mode = transaction',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'max_client_conn = 500',
    // Fewer than the service opens, so that its connections really share sessions.
    'default_pool_size = 6',
    'logfile = pgbouncer.log',
  ];
  writeFileSync(join(cluster.folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const options = { ...unprivileged(), cwd: cluster.folder, env, stdio: 'ignore' };
  supervise(spawn('pgbouncer', ['pgbouncer.ini'], options));
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++, await sleep(100)) {
    if (await query(url, 'SELECT 1').catch(() => false)) return url;
  }
  throw new Error('PgBouncer did not start.');
}
