import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import { VARY as USUAL_VARY } from '../../infra/http/speech.js';

export const VARY = `${USUAL_VARY}, Accept-Encoding`;

/** Also tells caches that the answer depends on it. */
export function acceptsGzip(reply: FastifyReply): boolean {
  reply.header('vary', VARY);
  return negotiate(reply.request.headers['accept-encoding']?.toLowerCase() ?? '', ['gzip']) === 'gzip';
}

/** Sends text at the pace of the client. A failure on the way breaks the connection off. */
export async function sendPieces(
  reply: FastifyReply,
  headers: Readonly<Record<string, string>>,
  pieces: AsyncGenerator<string>,
): Promise<void> {
  // A failure before the first piece can still be answered as a problem.
  const first = await pieces.next();
  const text = Readable.from(pieces, { objectMode: false });
  if (!first.done) text.unshift(first.value);
  reply.headers(headers);
  if (!acceptsGzip(reply)) return void reply.send(text);
  void reply.header('content-encoding', 'gzip').send(pipeline(text, createGzip(), () => undefined));
}

export function sendDownload(
  reply: FastifyReply,
  file: { name: string; mediaType: string },
  pieces: AsyncGenerator<string>,
): Promise<void> {
  const headers = {
    'content-type': `${file.mediaType}; charset=utf-8`,
    'content-disposition': `attachment; filename="${file.name}"`,
  };
  return sendPieces(reply, headers, pieces);
}
