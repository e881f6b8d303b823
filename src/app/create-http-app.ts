import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { DynamicModule, NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { useAccessPolicy } from '../infra/http/access-policy.js';
import { MAX_BODY_BYTES, useBodyParser } from '../infra/http/body-parser.js';
import { allowAnyOrigin, useCors } from '../infra/http/cors.js';
import { answerClientError, ProblemFilter } from '../infra/http/problem-filter.js';
import { useRequestHooks } from '../infra/http/request-hooks.js';
import { useSpeech } from '../infra/http/speech.js';
import { useUnreadLimits } from '../infra/http/unread-answers.js';
import { routeHandshakes, SocketAwareRequest } from '../infra/http/upgrades.js';
import { Background } from '../infra/platform/background.js';
import type { Log } from '../infra/platform/log.js';
import type { Settings } from '../infra/platform/settings.js';
import { together } from '../infra/platform/together.js';
import { AppTokens } from '../modules/apps/app-tokens.js';
import { RequestLimits } from '../modules/limits/request-limits.js';
import { networkOf } from '../modules/players/allowances.js';
import { Authenticator } from '../modules/players/authenticator.js';
import { SocketAdapter } from '../modules/socket/socket-adapter.js';
import { serveAsyncApi } from './openapi/asyncapi.js';
import { serveOpenApi } from './openapi/document.js';

const REQUEST_TIMEOUT_MS = 120_000;

const PROCESS_ID = randomBytes(6).toString('hex');
let requests = 0;

/** A proxy's own id is kept, so that its log and ours can be joined. */
function requestId({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.-]{1,64}$/.test(given) ? given : `${PROCESS_ID}-${++requests}`;
}

export async function createHttpApp(
  module: DynamicModule,
  settings: Settings,
  log: Log,
): Promise<NestFastifyApplication> {
  const problems = new ProblemFilter(log);
  const adapter = new FastifyAdapter({
    skipMiddie: true,
    trustProxy: settings.TRUSTED_PROXIES ?? false,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    return503OnClosing: false,
    http: { requireHostHeader: false, IncomingMessage: SocketAwareRequest },
    genReqId: requestId,
    clientErrorHandler: answerClientError,
    // These come before any hook, that of CORS included.
    frameworkErrors: (error: Error, request: FastifyRequest, reply: FastifyReply) =>
      problems.answer(error, request, allowAnyOrigin(reply)),
  });
  adapter.setOnRequestHook(together);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest reads it as plain data
  const options: NestApplicationOptions = { logger: false, bodyParser: false, abortOnError: false };
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, options);
  const fastify = adapter.getInstance<FastifyInstance>();
  // Node would answer this itself, with no problem in the body.
  fastify.server.on('checkExpectation', ({ socket }: IncomingMessage) =>
    answerClientError(new Error('Expect'), socket),
  );
  useCors(fastify);
  useSpeech(fastify);
  useRequestHooks(fastify, log, app.get(Background));
  app.get(RequestLimits).guard(fastify);
  useAccessPolicy(fastify, app.get(Authenticator), app.get(AppTokens));
  useUnreadLimits(fastify, ({ caller, ip }) => caller?.playerId ?? networkOf(ip));
  useBodyParser(fastify);
  app.useGlobalFilters(problems);
  routeHandshakes(fastify);
  app.useWebSocketAdapter(new SocketAdapter());
  serveOpenApi(app);
  serveAsyncApi(fastify);
  return app;
}
