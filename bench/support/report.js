import { availableParallelism, cpus } from 'node:os';
import { query } from './postgres.js';

export async function printMachine(postgresUrl) {
  const [{ version, fsync, commit }] = await query(
    postgresUrl,
    `SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync,
       current_setting('synchronous_commit') AS commit`,
  );
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
  console.log(`PostgreSQL ${version}, fsync ${fsync}, synchronous_commit ${commit}`);
}

/** A missed target fails the command. */
export function verdict(met, claim) {
  console.log(`${met ? 'Met' : 'MISSED'}: ${claim}.`);
  if (!met) process.exitCode = 1;
}
