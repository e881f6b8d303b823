import { Transform } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { MAX_RECORD_BYTES } from '../../domain/record/format.js';
import type { Upload } from '../../infra/http/body-parser.js';
import { Overloaded } from '../../infra/platform/overloaded.js';

export const RECORD_UPLOAD: Upload = {
  maxBytes: MAX_RECORD_BYTES,
  mediaTypes: ['application/json', 'application/octet-stream'],
};

/** The body of a route that takes a `RECORD_UPLOAD`. */
export function uploaded(body: unknown): Uint8Array {
  return body instanceof Uint8Array ? body : new Uint8Array();
}

const BUDGET_BYTES = 2 * MAX_RECORD_BYTES;

/** Bounds the bytes of records that all requests hold together, uploaded or read for a replay. */
@Injectable()
export class RecordMemory implements OnModuleInit {
  private held = 0;

  constructor(private readonly host: HttpAdapterHost) {}

  /** Uploads count as they arrive, so that a client cannot hold the budget by only announcing one. */
  onModuleInit(): void {
    const adapter = this.host.httpAdapter as HttpAdapterHost['httpAdapter'] | null;
    adapter?.getInstance<FastifyInstance>().addHook('preParsing', (request, reply, payload, done) => {
      if (request.routeOptions.config.upload !== RECORD_UPLOAD) return done(null, payload);
      const take = this.account(reply);
      const counter = new Transform({
        transform: (chunk: Buffer, _encoding, next) =>
          next(take(chunk.length) ? null : new Overloaded(), chunk),
      });
      // Not `pipeline`, which would close the connection before the refusal is sent.
      payload.on('error', (error) => counter.destroy(error));
      done(null, payload.pipe(counter.on('error', () => undefined)));
    });
  }

  /** The pieces as one buffer, which counts until the reply is over. */
  async gather(reply: FastifyReply, pieces: AsyncIterable<string>): Promise<Buffer> {
    const take = this.account(reply);
    const chunks: Buffer[] = [];
    for await (const piece of pieces) {
      if (!take(piece.length)) throw new Overloaded();
      chunks.push(Buffer.from(piece));
    }
    return Buffer.concat(chunks);
  }

  /** Gives a function that takes bytes out of the budget, or says that it cannot. */
  private account({ raw }: FastifyReply): (bytes: number) => boolean {
    let taken = 0;
    raw.once('close', () => (this.held -= taken));
    return (bytes) => {
      if (raw.destroyed || this.held + bytes > BUDGET_BYTES) return false;
      taken += bytes;
      this.held += bytes;
      return true;
    };
  }
}
