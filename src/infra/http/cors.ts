import type { FastifyInstance, FastifyReply } from 'fastify';

const EXPOSED =
  'Allow, Content-Disposition, Content-Language, ETag, Game-Version, Location, Preference-Applied, RateLimit, RateLimit-Policy, Retry-After, X-Request-Id';

/** Tokens travel in a header and there are no cookies, so any origin may call. */
export function allowAnyOrigin(reply: FastifyReply): FastifyReply {
  return reply.header('access-control-allow-origin', '*').header('access-control-expose-headers', EXPOSED);
}

/**
 * Call it before any other hook is added, so that refusals can be read and a preflight needs no token. Nest's
 * `enableCors` puts every answer on Node's slow path for headers, which costs 7% of a move over REST.
 */
export function useCors(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ method, headers }, reply, done) => {
    allowAnyOrigin(reply);
    if (method !== 'OPTIONS') return done();
    void reply
      .status(204)
      .headers({
        'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
        'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
        'access-control-max-age': 86_400,
        vary: 'Access-Control-Request-Headers',
      })
      .send();
  });
}
