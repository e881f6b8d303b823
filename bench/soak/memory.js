import { execFileSync } from 'node:child_process';

/** A process's resident memory, in MB of a million bytes. */
export function residentMb(pid) {
  return Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6);
}
