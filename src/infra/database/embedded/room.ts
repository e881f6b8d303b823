import { statfsSync } from 'node:fs';

/** A new log file takes 16 MB at once, and PGlite spins for ever if it cannot have them. */
export const LEAST_FREE_BYTES = 48 * 1024 * 1024;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function hasRoom(folder: string): boolean {
  return freeBytes(folder) >= LEAST_FREE_BYTES;
}
