import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';

const EXPOSED =
  'Allow, Content-Disposition, Content-Language, ETag, Game-Version, Location, Preference-Applied, RateLimit, RateLimit-Policy, Retry-After, X-Request-Id';

/** For the refusals that Fastify makes before any hook has run. */
export function allowAnyOrigin(reply: FastifyReply): FastifyReply {
  return reply.header('access-control-allow-origin', '*').header('access-control-expose-headers', EXPOSED);
}

/** Tokens travel in a header and there are no cookies, so any origin may call. */
export function useCors(app: NestFastifyApplication): void {
  app.enableCors({
    origin: '*',
    methods: 'GET, POST, PUT, PATCH, DELETE',
    exposedHeaders: EXPOSED,
    maxAge: 86_400,
    strictPreflight: false,
  });
}
