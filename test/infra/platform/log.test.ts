import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../support/store.js';

/** A process that logs a line, lives for so long, logs another, and exits with 7. */
function logger(stderr: 'pipe' | number, livesMs: number) {
  const script = `
    const log = (await import('./dist/infra/platform/log.js')).createLog({ LOG_LEVEL: 'info' });
    log.info('first');
    setTimeout(() => (log.info('last'), process.exit(7)), ${livesMs});`;
  const options = { cwd: ROOT, timeout: 20_000, killSignal: 'SIGKILL' } as const;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], {
    ...options,
    stdio: ['ignore', 'ignore', stderr],
  });
  return { stderr: child.stderr!, code: once(child, 'exit').then(([code]) => code) };
}

it('writes each line once, also those that wait at the exit', async () => {
  const lines = (await text(logger('pipe', 500).stderr)).trim().split('\n');

  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['first', 'last']);
});

it('lets the process exit when its reader has gone', async () => {
  const { stderr, code } = logger('pipe', 0);

  stderr.destroy();

  expect(await code).toBe(7);
});

(existsSync('/dev/full') ? it : it.skip)(
  'neither ends nor holds the process when its disk is full',
  async () => {
    const full = openSync('/dev/full', 'w');

    expect(await logger(full, 500).code.finally(() => closeSync(full))).toBe(7);
  },
);
