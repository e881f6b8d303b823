import type { Middleware } from 'openapi-fetch';
import { randomHex } from './random-hex.js';
import type { paths } from './schema.js';

export const KEY_HEADER = 'idempotency-key';

/** The POSTs that honour the key. A test holds this list to the OpenAPI file. */
export const KEYED_PATHS: readonly string[] = ['/v1/games', '/v1/games/{id}/seats'] satisfies (keyof paths)[];

/** Gives each creation a key of its own, unless the caller chose one. */
export const idempotencyKeys: Middleware = {
  onRequest({ request, schemaPath }) {
    if (request.method === 'POST' && KEYED_PATHS.includes(schemaPath) && !request.headers.has(KEY_HEADER)) {
      request.headers.set(KEY_HEADER, randomHex());
    }
  },
};
