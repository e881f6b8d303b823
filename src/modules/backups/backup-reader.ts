import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { linesOf, LineTooLong } from '../../infra/platform/lines.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  type Header,
  headerSchema,
  MAX_LINE_BYTES,
  type SavedTable,
  trailer,
} from './format.js';

const BATCH = { rows: 1000, characters: 4_000_000 };
const GZIP_FIRST_BYTE = 0x1f;

export interface Batch {
  readonly table: SavedTable;
  readonly lines: readonly string[];
}

export class DamagedBackup extends OperatorError {
  constructor(how: string) {
    super(`The backup is damaged: ${how}.`);
  }
}

/** Some browsers and archivers unpack what they are given, so plain text is taken too. */
async function* unpacked(source: Readable): AsyncGenerator<Buffer> {
  const chunks: AsyncIterableIterator<Buffer> = source[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const whole = (async function* () {
    yield first.value;
    yield* chunks;
  })();
  if (first.value[0] !== GZIP_FIRST_BYTE) yield* whole;
  else yield* pipeline(Readable.from(whole), createGunzip(), () => undefined);
}

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function headerOf(line: string): Header {
  const given = jsonOf(line) as Partial<Record<keyof Header, unknown>> | null | undefined;
  if (given?.format !== BACKUP_FORMAT) {
    throw new OperatorError('This is no Makimono backup. Give a file that "makimono backup" wrote.');
  }
  if (typeof given.version === 'number' && given.version > BACKUP_VERSION) {
    throw new OperatorError(
      `The backup is in format ${given.version}, from a later release. Upgrade Makimono.`,
    );
  }
  const header = headerSchema.safeParse(given);
  if (!header.success) throw new DamagedBackup('its first line is no header');
  return header.data;
}

function isRowOf({ columns }: SavedTable, row: unknown): boolean {
  const isValue = (value: unknown): boolean => value === null || typeof value === 'string';
  return Array.isArray(row) && row.length === columns.length && row.every(isValue);
}

/** Reads a backup once, from first line to last, so that it can come through a pipe. */
export class BackupReader {
  private readonly lines: AsyncGenerator<string, void>;
  private readonly hash = createHash('sha256');
  private lineNumber = 0;

  constructor(source: Readable) {
    this.lines = linesOf(unpacked(source), MAX_LINE_BYTES);
  }

  async header(): Promise<Header> {
    return headerOf((await this.next()) ?? '');
  }

  /** Nothing may be kept of these before the last has been asked for: only then is the checksum known. */
  async *batches({ tables }: Header): AsyncGenerator<Batch> {
    for (const table of tables) {
      for (let left = table.rows; left > 0;) {
        const lines = await this.rows(table, Math.min(left, BATCH.rows));
        left -= lines.length;
        yield { table, lines };
      }
    }
    const expected = trailer(this.hash.copy().digest('hex'));
    if ((await this.required()) !== expected) throw new DamagedBackup('its checksum does not match');
    if (await this.next()) throw new DamagedBackup('more follows its last line');
  }

  private async rows(table: SavedTable, most: number): Promise<string[]> {
    const lines: string[] = [];
    for (let characters = 0; lines.length < most && characters < BATCH.characters;) {
      const line = await this.required();
      if (!isRowOf(table, jsonOf(line))) throw new DamagedBackup(`line ${this.lineNumber} is no row`);
      characters += line.length;
      lines.push(line);
    }
    return lines;
  }

  private async required(): Promise<string> {
    const line = await this.next();
    if (line === undefined) throw new DamagedBackup(`it is cut short after line ${this.lineNumber}`);
    return line;
  }

  private async next(): Promise<string | undefined> {
    const { done, value } = await this.lines.next().catch((error: unknown) => {
      if (error instanceof LineTooLong) throw new DamagedBackup(`a line is over ${MAX_LINE_BYTES} bytes`);
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (code.startsWith('Z_')) throw new DamagedBackup(`it does not unpack (${message})`);
      throw new OperatorError(`The backup cannot be read: ${message}.`);
    });
    if (done) return undefined;
    this.lineNumber++;
    this.hash.update(`${value}\n`);
    return value;
  }
}
