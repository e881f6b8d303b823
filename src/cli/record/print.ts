import { once } from 'node:events';

/** A record is a stranger's file, and its text must not steer the terminal or fake a line. */
export function harmless(line: string): string {
  return line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\uFFFD');
}

// Once a reader such as `head` has gone, the work goes on in silence, so that the exit code is true.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.writable || process.stdout.write(text)) return;
  await once(process.stdout, 'drain').catch(() => undefined);
}

export function print(lines: Iterable<string>): Promise<void> {
  return write(Array.from(lines, (line) => `${harmless(line)}\n`).join(''));
}
