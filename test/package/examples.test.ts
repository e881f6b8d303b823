import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { ROOT } from '../support/store.js';

const hasPython = Boolean(process.env.CI) || spawnSync('python3', ['--version']).status === 0;
if (!hasPython) console.log('python3 is not on the PATH: the Python bot is skipped.');

const server = useServer();

/** Runs a bot to its end, and resolves with the game that it played. */
async function played(program: string, ...args: string[]) {
  const env = { ...process.env, MAKIMONO_URL: server.url, MAKIMONO_TOKEN: '', no_proxy: '127.0.0.1' };
  const { stdout } = await promisify(execFile)(program, args, { cwd: ROOT, env, timeout: 100_000 });
  return server.api.view(/Playing at \S+\/(\S+)/.exec(stdout)![1]!);
}

describe.each([
  ['bot.js', process.execPath, 'ninjan', it],
  ['bot.py', 'python3', 'ninjitsu', hasPython ? it : it.skip],
])('examples/%s', (file, program, ruleset, test) => {
  test(`plays ${ruleset} against the server's bot`, async () => {
    expect(await played(program, `examples/${file}`, ruleset)).toMatchObject({ ruleset, status: 'finished' });
  });

  test('joins a game by its invite, twice over, and plays it out', async () => {
    const host = await server.player();
    const { id, invite } = await host.create({ ruleset: 'ninjan', seats: 3 });
    const games = Promise.all([1, 2].map(() => played(program, `examples/${file}`, id, invite)));
    await eventually(async () => expect((await host.view(id)).status).toBe('running'));
    await host.resign(id);
    for (const { result } of await games) expect(result.reason).not.toBe('last-seat');
  });
});
