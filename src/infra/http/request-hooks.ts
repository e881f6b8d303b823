import type { FastifyInstance, FastifyRequest } from 'fastify';
import { say } from '../../domain/messages/message.js';
import type { Background } from '../platform/background.js';
import type { Log } from '../platform/log.js';
import { Problem } from './problem.js';

/** Node's own refusal of this has no body. Load balancers check health in HTTP/1.0, which needs no Host. */
function missingHost({ headers, raw }: FastifyRequest): Problem | undefined {
  const isMissing = headers.host === undefined && raw.httpVersion === '1.1';
  return isMissing ? new Problem('malformed-request', say('request.noHost')) : undefined;
}

export function shuttingDown(): Problem {
  return new Problem('shutting-down', say('trouble.stopping'));
}

/** Request ids, headers that every answer has, the drain, and one log line for each request. */
export function useRequestHooks(fastify: FastifyInstance, log: Log, background: Background): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    reply.header('x-content-type-options', 'nosniff');
    reply.header('cache-control', 'no-store');
    // Swagger UI is a library's page, and people type tokens into it.
    if (request.url.startsWith('/docs')) reply.header('x-frame-options', 'DENY');
    if (!background.serving) reply.header('connection', 'close');
    done(background.serving ? missingHost(request) : shuttingDown());
  });

  // The route's pattern is logged and not its URL, which can hold an invite or a link's secret.
  fastify.addHook('onResponse', (request, reply, done) => {
    const { id: requestId, method, routeOptions, caller } = request;
    const ms = Math.round(reply.elapsedTime);
    log.info(
      {
        requestId,
        method,
        route: routeOptions.url,
        status: reply.statusCode,
        ms,
        playerId: caller?.playerId,
      },
      'request',
    );
    done();
  });
}
