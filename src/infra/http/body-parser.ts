import type { FastifyInstance, FastifyRequest } from 'fastify';
import { say, type Text } from '../../domain/messages/message.js';
import { checkInput } from './check-input.js';
import { Problem } from './problem.js';
import { refuseUnreadInput } from './request-input.js';

export const MAX_BODY_BYTES = 64 * 1024;

/** For a route that reads its own body, which it gets as a Buffer. */
export interface Upload {
  readonly maxBytes: number;
  readonly mediaTypes: readonly string[];
}

declare module 'fastify' {
  interface FastifyContextConfig {
    upload?: Upload;
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function mediaTypeOf(request: FastifyRequest): string {
  return (request.headers['content-type']?.split(';')[0] ?? '').trim().toLowerCase();
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const detail =
      error instanceof SyntaxError
        ? say('request.notJson', { cause: error.message.slice(0, 200) })
        : say('request.notUtf8');
    throw new Problem('malformed-json', detail);
  }
}

function parseBody(request: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0 || request.is404) return undefined;
  const { upload } = request.routeOptions.config;
  const accepted = upload?.mediaTypes ?? ['application/json'];
  if (!accepted.includes(mediaTypeOf(request))) {
    const types = (accepted as readonly Text[]).reduce((first, rest) => say('request.or', { first, rest }));
    throw new Problem('unsupported-media-type', say('request.mediaType', { types }));
  }
  if ((request.headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Problem('unsupported-media-type', say('request.encoded'));
  }
  if (upload) return bytes;
  const body = parseJson(bytes);
  checkInput(body);
  // Some clients send `null` for no body, and a route that took none may since have gained optional fields.
  return body ?? undefined;
}

export function useBodyParser(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit = route.config?.upload?.maxBytes ?? MAX_BODY_BYTES;
  });
  refuseUnreadInput(fastify);
  fastify.removeAllContentTypeParsers();
  // Fastify remembers the parser of a type that is named, and looks for the catch-all each time.
  for (const type of ['application/json', '*']) {
    fastify.addContentTypeParser(type, { parseAs: 'buffer' }, (request, bytes, done) => {
      try {
        done(null, parseBody(request, bytes as Buffer));
      } catch (error) {
        done(error as Error);
      }
    });
  }
}
