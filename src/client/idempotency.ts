import type { Middleware } from 'openapi-fetch';
import { randomHex } from './random-hex.js';
import { KEYED_PATHS } from './schema.js';

export const KEY_HEADER = 'idempotency-key';

/** Gives each creation a key of its own, unless the caller chose one. */
export const idempotencyKeys: Middleware = {
  onRequest({ request, schemaPath }) {
    if (request.method === 'POST' && KEYED_PATHS.includes(schemaPath) && !request.headers.has(KEY_HEADER)) {
      request.headers.set(KEY_HEADER, randomHex());
    }
  },
};
