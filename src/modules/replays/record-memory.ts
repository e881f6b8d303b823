import { Transform } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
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

/** Bounds the bytes of uploaded records that all requests hold together. One holder gets room for one of the largest. */
@Injectable()
export class RecordMemory implements OnModuleInit {
  private held = 0;
  private readonly heldBy = new Map<string, number>();
  private readonly releases = new WeakMap<FastifyRequest, () => void>();

  constructor(private readonly host: HttpAdapterHost) {}

  /** Uploads count as they arrive, so that a client cannot hold the budget by only announcing one. */
  onModuleInit(): void {
    const adapter = this.host.httpAdapter as HttpAdapterHost['httpAdapter'] | null;
    adapter?.getInstance<FastifyInstance>().addHook('preParsing', (request, reply, payload, done) => {
      if (request.routeOptions.config.upload !== RECORD_UPLOAD) return done(null, payload);
      const take = this.account(request);
      reply.raw.once('close', () => this.release(request));
      const counter = new Transform({
        transform: (chunk: Buffer, _encoding, next) =>
          next(!reply.raw.destroyed && take(chunk.length) ? null : new Overloaded(), chunk),
      });
      // Not `pipeline`, which would close the connection before the refusal is sent.
      payload.on('error', (error) => counter.destroy(error));
      done(null, payload.pipe(counter.on('error', () => undefined)));
    });
  }

  /** Lets go of a request's record, so that a slow reader of the answer does not keep the room. */
  release(request: FastifyRequest): void {
    request.body = undefined;
    this.releases.get(request)?.();
    this.releases.delete(request);
  }

  /** Gives a function that takes bytes out of the budget, or says that it cannot. */
  private account(request: FastifyRequest): (bytes: number) => boolean {
    const holder = request.holder();
    let taken = 0;
    this.releases.set(request, () => this.charge(holder, -taken));
    return (bytes) => {
      const own = this.heldBy.get(holder) ?? 0;
      if (this.held + bytes > BUDGET_BYTES || own + bytes > MAX_RECORD_BYTES) return false;
      taken += bytes;
      this.charge(holder, bytes);
      return true;
    };
  }

  private charge(holder: string, bytes: number): void {
    const own = (this.heldBy.get(holder) ?? 0) + bytes;
    if (own > 0) this.heldBy.set(holder, own);
    else this.heldBy.delete(holder);
    this.held += bytes;
  }
}
