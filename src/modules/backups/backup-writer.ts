import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { OperatorError } from '../../infra/platform/operator-error.js';
import type { TaskOutput } from '../../infra/platform/operator-tasks.js';
import { type Header, headerSchema, trailer } from './format.js';

/** Packs what `dump` prints, at the pace of the destination. */
export class BackupWriter implements TaskOutput {
  private header: Header | undefined;
  private readonly hash = createHash('sha256');
  private readonly gzip = createGzip();
  /** Resolves with the error, if writing failed. */
  private readonly written: Promise<Error | undefined>;

  constructor(
    destination: Writable,
    private readonly report: TaskOutput['progress'],
  ) {
    this.written = pipeline(this.gzip, destination).then(
      () => undefined,
      (error: unknown) => error as Error,
    );
  }

  print(lines: string): void {
    this.header ??= headerSchema.parse(JSON.parse(lines));
    this.hash.update(`${lines}\n`);
    this.gzip.write(`${lines}\n`);
  }

  async progress(done: number, total: number): Promise<void> {
    if (this.gzip.writableNeedDrain) await once(this.gzip, 'drain').catch(() => undefined);
    if (this.gzip.destroyed) await this.requireWritten();
    await this.report(done, total);
  }

  /** Only a backup that is whole gets its trailer. */
  async finish(): Promise<Header> {
    if (!this.header) throw new Error('A backup has no header.');
    this.gzip.end(`${trailer(this.hash.digest('hex'))}\n`);
    await this.requireWritten();
    return this.header;
  }

  private async requireWritten(): Promise<void> {
    const error = await this.written;
    if (error) throw new OperatorError(`The backup cannot be written: ${error.message}.`);
  }
}
