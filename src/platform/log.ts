import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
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
    destination({ fd: 2, sync: false, minLength: 8192, periodicFlush: 200, maxLength: MAX_BUFFERED_BYTES }),
  );
}
