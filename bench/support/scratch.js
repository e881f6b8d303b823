import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Nothing that a benchmark starts or writes outlives it, whether it ends, fails or is interrupted.

const children = new Map();
const folders = [];

process.on('exit', () => {
  for (const [child, signal] of children) child.kill(signal);
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'makimono-bench-')));
  return folders.at(-1);
}

/** Sends the child `signal` if it still runs when this process ends. Resolves when the child has gone. */
export function supervise(child, signal = 'SIGKILL') {
  children.set(child, signal);
  return new Promise((resolve) => {
    child.once('exit', (code, by) => {
      children.delete(child);
      resolve({ code, signal: by });
    });
  });
}
