import { writeSync } from 'node:fs';
import { destination, type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.js';

export type Log = Logger;

/** The injection token of the `Log`. */
export const LOG = Symbol('log');

const MAX_BUFFERED_BYTES = 4 * 1024 * 1024;

/** Drivers quote rows and arguments in their errors, so only the plain cause and the frames are kept. */
export function describeError(error: unknown): {
  name: string;
  code?: string;
  message: string;
  at: string[];
} {
  if (!(error instanceof Error)) return { name: 'unknown', message: '', at: [] };
  const code = 'code' in error && typeof error.code === 'string' ? error.code : undefined;
  const lastLine = error.message.trim().split('\n').at(-1) ?? '';
  const message = lastLine.replace(/[\w-]{40,}|\{.*\}/g, '…').slice(0, 300);
  const at = (error.stack ?? '').split('\n').filter((line) => line.startsWith('    at '));
  return { name: error.constructor.name, code, message, at: at.map((line) => line.slice(7)) };
}

/** Lines are held as bytes: held as text, all that waits is measured and copied again for each new one. */
function standardError(): DestinationStream {
  const buffering = { minLength: 15_000, periodicFlush: 200, maxLength: MAX_BUFFERED_BYTES };
  const stream = destination({ fd: 2, sync: false, contentMode: 'buffer', ...buffering });
  // A log on a full disk must not end the service.
  stream.on('error', () => undefined);
  // This is called at the exit. The library's own would retry for ever on that disk, or on a closed pipe.
  stream.flushSync = () => {
    try {
      writeSync(2, Buffer.concat((stream as unknown as { _bufs: Buffer[][] })._bufs.flat()));
    } catch {
      // There is nowhere left to say so.
    }
  };
  // Its types know only the text mode.
  return { write: (line) => void stream.write(Buffer.from(line) as unknown as string) };
}

/** JSON lines on standard error. If nobody reads them, they are dropped and hold up no game. */
export function createLog({ LOG_LEVEL }: Pick<Settings, 'LOG_LEVEL'>): Log {
  return pino(
    {
      level: LOG_LEVEL,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: describeError },
    },
    standardError(),
  );
}
