import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnv } from '../support/cli.js';
import { useServer } from '../support/server.js';
import { ROOT } from '../support/store.js';

const canRun = process.env.CI !== undefined || spawnSync('sh', ['-c', 'curl --version']).status === 0;
if (!canRun) console.log('There is no sh with curl here: the README’s walk-through is skipped.');

(canRun ? describe : describe.skip)('the README', () => {
  const server = useServer();
  const section = readFileSync(join(ROOT, 'README.md'), 'utf8').split('## A first move with curl')[1]!;
  const block = (language: string) => section.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;

  it('makes a first move with curl, and prints what it says', async () => {
    const env = cleanEnv({ URL: server.url });

    const printed = await promisify(execFile)('sh', ['-eu', '-c', block('sh')], { env });

    expect(printed).toEqual({ stdout: block('text'), stderr: '' });
    const moves = await server.sql(`SELECT seq FROM events WHERE cause->'command'->>'type' = 'move'`);
    expect(moves).toHaveLength(1);
  });
});
