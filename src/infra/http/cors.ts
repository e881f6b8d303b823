import type { FastifyInstance, FastifyReply } from 'fastify';

// Tokens travel in a header and there are no cookies, so any origin may call and the headers are
// constants. Nest's `enableCors` works them out for each request, and puts Node on its slow path for headers.

const EXPOSED = 'ETag, Location, RateLimit, RateLimit-Policy, Retry-After, X-Request-Id';

export function allowAnyOrigin(reply: FastifyReply): FastifyReply {
  return reply.header('access-control-allow-origin', '*').header('access-control-expose-headers', EXPOSED);
}

/** Call it before any other hook is added, so that refusals can be read and a preflight needs no token. */
export function useCors(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    allowAnyOrigin(reply);
    if (request.method !== 'OPTIONS') return done();
    void reply
      .header('access-control-allow-methods', 'GET, POST, PUT, PATCH, DELETE')
      .header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '')
      .header('access-control-max-age', 86_400)
      .header('vary', 'Access-Control-Request-Headers')
      .status(204)
      .send();
  });
}
