import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnv } from '../../support/cli.js';
import type { TestServer } from '../../support/server.js';
import { ROOT } from '../../support/store.js';

const MOVES = `SELECT seq FROM events WHERE cause->'command'->>'type' = 'move'`;

export function readme(server: TestServer) {
  const canRun = process.env.CI !== undefined || spawnSync('sh', ['-c', 'curl --version']).status === 0;
  if (!canRun) console.log('There is no sh with curl here: the README’s walk-through is skipped.');

  (canRun ? it : it.skip)('makes a first move with curl, and prints what it says', async () => {
    const section = readFileSync(join(ROOT, 'README.md'), 'utf8').split('## A first move with curl')[1]!;
    const block = (language: string) => section.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
    const env = cleanEnv({ URL: server.url });
    const before = await server.sql(MOVES);

    const printed = await promisify(execFile)('sh', ['-eu', '-c', block('sh')], { env });

    expect(printed).toEqual({ stdout: block('text'), stderr: '' });
    expect(await server.sql(MOVES)).toHaveLength(before.length + 1);
  });
}
