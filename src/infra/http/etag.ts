import { hash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import fresh from 'fresh';
import { JSON_TYPE } from './media-types.js';
import type { Answer } from './operation.js';
import { VARY } from './speech.js';

export const NOT_MODIFIED: Answer = { status: 304, description: 'It still has the ETag in `If-None-Match`.' };

/** Sets the ETag, and tells whether the client has that version already. */
export function clientHas(reply: FastifyReply, etag: string): boolean {
  reply.header('etag', etag).header('vary', VARY);
  // Only this header is handed on: `fetch` adds `Cache-Control: no-cache` to it, which would never be fresh.
  return fresh({ 'if-none-match': reply.request.headers['if-none-match'] }, { etag });
}

/** JSON, with an ETag over the whole of it. */
export interface Tagged {
  readonly body: Buffer;
  readonly etag: string;
}

export function etagOf(content: Buffer | string): string {
  return `"${hash('sha256', content, 'base64url')}"`;
}

export function tagged(value: object): Tagged {
  const body = Buffer.from(JSON.stringify(value));
  return { body, etag: `"${hash('sha1', body, 'base64url')}"` };
}

/** Sends JSON that belongs to its caller alone, unless the caller has it. */
export function sendIfChanged(reply: FastifyReply, { body, etag }: Tagged): void {
  reply.header('cache-control', 'private, no-cache');
  if (clientHas(reply, etag)) void reply.status(304).send();
  else void reply.type(JSON_TYPE).send(body);
}

export function sendTagged(reply: FastifyReply, value: object): void {
  sendIfChanged(reply, tagged(value));
}

interface Revalidated {
  readonly type: string;
  readonly etag: string;
  /** Only then may a shared cache keep it. */
  readonly isForAnyone: boolean;
}

/** For an answer that is costly to make: it is made only if the client does not have it. */
export async function sendRevalidated(
  reply: FastifyReply,
  { type, etag, isForAnyone }: Revalidated,
  make: () => Promise<Buffer> | string,
): Promise<void> {
  const body = fresh({ 'if-none-match': reply.request.headers['if-none-match'] }, { etag })
    ? undefined
    : await make();
  reply.headers({
    etag,
    vary: `${VARY}, Accept`,
    'cache-control': `${isForAnyone ? 'public' : 'private'}, no-cache`,
  });
  void (body === undefined ? reply.status(304).send() : reply.type(type).send(body));
}
