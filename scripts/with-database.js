// Runs a command with TEST_DATABASE_URL naming a throw-away database on loopback:
//   node scripts/with-database.js postgres|pgbouncer|citus COMMAND...
import { spawn } from 'node:child_process';
import { startPgBouncer } from '../bench/support/pgbouncer.js';
import { Cluster } from '../bench/support/postgres.js';
import { supervise } from '../bench/support/scratch.js';

const settings = { fsync: 'off', full_page_writes: 'off', jit: 'off', max_connections: 300 };

const KINDS = {
  postgres: async () => ({ TEST_DATABASE_URL: (await Cluster.create({ settings })).url }),
  pgbouncer: async () => ({ TEST_DATABASE_URL: await startPgBouncer(await Cluster.create({ settings })) }),
  citus: async () => {
    const citus = {
      ...settings,
      shared_preload_libraries: 'citus',
      'citus.shard_count': 4,
      max_worker_processes: 32,
    };
    const [coordinator, ...workers] = await Promise.all(
      [0, 1, 2].map(() => Cluster.create({ settings: citus })),
    );
    return {
      TEST_DATABASE_URL: coordinator.url,
      TEST_CITUS_WORKERS: workers.map(({ port }) => `127.0.0.1:${port}`).join(),
    };
  },
};

const [kind, command, ...args] = process.argv.slice(2);
if (!Object.hasOwn(KINDS, kind) || !command) {
  console.error(`Usage: node scripts/with-database.js ${Object.keys(KINDS).join('|')} COMMAND...`);
  process.exit(2);
}
const env = { ...process.env, ...(await KINDS[kind]()) };
const { code } = await supervise(spawn(command, args, { env, stdio: 'inherit' }), 'SIGTERM');
process.exit(code ?? 1);
