import { randomBytes } from 'node:crypto';
import { createWriteStream, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { OperatorError } from '../../infra/platform/operator-error.js';

export interface Destination {
  readonly name: string;
  readonly stream: Writable;
  /** Called once the stream has ended well. */
  keep(): void;
}

function standardOutput(): Destination {
  if (process.stdout.isTTY) throw new OperatorError('A backup is no text for a terminal. Name a file.');
  return { name: 'standard output', stream: process.stdout, keep: () => undefined };
}

/** The file gets its name only when it is whole, and only its owner can read it. */
function newFile(given: string, force: boolean, now: Date): Destination {
  const isFolder = /[/\\]$/.test(given) || statSync(given, { throwIfNoEntry: false })?.isDirectory();
  const time = now.toISOString().replace(/:|\.\d+/g, '');
  const name = isFolder ? join(given, `makimono-${time}.jsonl.gz`) : given;
  const existing = statSync(name, { throwIfNoEntry: false });
  if (existing && !existing.isFile())
    throw new OperatorError(`${name} is no plain file. For a pipe, give -.`);
  if (existing && !force) throw new OperatorError(`${name} exists. Name another file, or add --force.`);

  const draft = `${name}.${randomBytes(4).toString('hex')}.partial`;
  const stream = createWriteStream(draft, { fd: openSync(draft, 'wx', 0o600), flush: true });
  process.on('exit', () => rmSync(draft, { force: true }));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return { name, stream, keep: () => renameSync(draft, name) };
}

export function openDestination(given: string, force: boolean, now: Date): Destination {
  try {
    return given === '-' ? standardOutput() : newFile(given, force, now);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Cannot write to ${given}: ${code === 'ENOENT' ? 'no such folder' : message}.`);
  }
}
