import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NODE_FLAGS } from './node-flags.js';
import { ROOT } from './store.js';

export const CLI = join(ROOT, 'dist/cli/main.js');

/** No setting of the developer's own shell reaches a test. */
export const cleanEnv = (env: Record<string, string> = {}) => ({ PATH: process.env.PATH, ...env });

/** Runs the built `makimono` to its end. */
export function makimono(args: string[], env: Record<string, string> = {}, cwd = tmpdir()) {
  // What NODE_OPTIONS adds imports the modules of `dist`, so the command must be those very modules.
  const main = env.NODE_OPTIONS ? CLI : join(process.env.TEST_LINKED_BUILD!, 'cli.cjs');
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: cleanEnv(env), cwd, maxBuffer: 2 ** 28, timeout: 100_000 };
    execFile(process.execPath, [...NODE_FLAGS, main, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}
