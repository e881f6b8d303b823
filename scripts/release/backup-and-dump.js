import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps a database in both of the forms in which an operator may bring it to a later release. */
export function writeBackupAndDump(cli, cluster, folder) {
  const backup = [cli, 'backup', '--force', join(folder, 'backup.jsonl.gz')];
  execFileSync(process.execPath, backup, { env: { DATABASE_URL: cluster.url }, cwd: cluster.folder });
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-acl', cluster.url], {
    maxBuffer: 2 ** 28,
  });
  // The lines that begin with a backslash are for psql alone.
  writeFileSync(join(folder, 'dump.sql'), String(dump).replace(/^(\\|--).*\n|^\n/gm, ''));
}
