import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { scratchFolder, supervise } from './scratch.js';

const MAKIMONO = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Of all its threads. Linux counts it in hundredths of a second; elsewhere it is not known. */
function cpuMsOf(pid) {
  if (process.platform !== 'linux') return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  return 10 * (Number(user) + Number(system));
}

/**
 * Runs Node with `args` until it prints "listening on URL". It gets `env` and no other setting, works
 * in a scratch folder, and logs to a file there.
 */
export async function startServer(args, env = {}) {
  const cwd = scratchFolder();
  const logFile = join(cwd, 'server.log');
  const log = openSync(logFile, 'a');
  const { PATH, TMPDIR } = process.env;
  const options = { cwd, env: { PATH, TMPDIR, ...env }, stdio: ['ignore', 'pipe', log] };
  const child = spawn(process.execPath, args, options);
  const exited = supervise(child);
  closeSync(log);
  const url = await new Promise((resolve) => {
    createInterface(child.stdout).on('line', (line) => {
      const found = /listening on (\S+)/.exec(line);
      if (found) resolve(found[1]);
    });
    exited.then(() => resolve(null));
  });
  if (!url) throw new Error(`The server did not start:\n${readFileSync(logFile, 'utf8').slice(-2000)}`);
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  return { url, pid: child.pid, logFile, exited, stop, cpuMs: () => cpuMsOf(child.pid) };
}

/** The built service as it ships, but without rate limits. With no `DATABASE_URL` it is embedded. */
export function startMakimono(env = {}, nodeFlags = [], program = MAKIMONO) {
  return startServer([...nodeFlags, program], { PORT: '0', RATE_LIMITS: 'off', ...env });
}
