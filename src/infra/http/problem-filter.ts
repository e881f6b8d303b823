import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../domain/match/refusal.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { type Message, say, sentences } from '../../domain/messages/message.js';
import {
  isDatabaseAway,
  lostRace,
  OutcomeUnknown,
  storedNothing,
  writeRefusal,
} from '../database/failures.js';
import { DamagedGame } from '../event-store/damaged-game.js';
import type { Log } from '../platform/log.js';
import { Overloaded } from '../platform/overloaded.js';
import { Problem, PROBLEM_MEDIA_TYPE } from './problem.js';
import { speechOfRequest } from './speech.js';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
const NOTHING_CHANGED = say('trouble.nothingChanged');

function frameworkStatus(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : undefined;
}

/** The other methods that the request's path has. Every path answers a browser's `OPTIONS`. */
function otherMethods({ server, url, method: used }: FastifyRequest): string[] {
  const methods = METHODS.filter((method) => server.findRoute({ method, url }) as object | null);
  return methods.some((method) => method === used) ? [] : methods;
}

function notRouted(request: FastifyRequest): Problem {
  const methods = otherMethods(request);
  if (methods.length > 0)
    return new Problem('method-not-allowed', say('request.methods', { methods: methods.join(', ') }));
  return new Problem('route-not-found', say('request.noRoute'));
}

function frameworkProblem(status: number | undefined, request: FastifyRequest): Problem | undefined {
  switch (status) {
    case 404:
    case 414:
      return notRouted(request);
    case 413:
      return new Problem(
        'body-too-large',
        say('request.tooLarge', { bytes: request.routeOptions.bodyLimit }),
      );
    case 415:
      return new Problem('unsupported-media-type', say('request.mediaType', { types: 'application/json' }));
    default:
      return status !== undefined && status >= 400 && status < 500
        ? new Problem('malformed-request', say('request.malformed'))
        : undefined;
  }
}

function outcomeUnknown(what: Message): Problem {
  return new Problem('outcome-unknown', sentences(what, say('trouble.resend')));
}

/** A connection that broke under a request that writes may have committed first. */
function outageProblem(error: unknown, writes: boolean): Problem {
  const refusal = writeRefusal(error);
  if (refusal) {
    const detail = sentences(refusal.text, say('trouble.clocksStopped'));
    return new Problem('database-unavailable', detail, { retryAfterSeconds: 5 });
  }
  return writes && !storedNothing(error)
    ? outcomeUnknown(say('trouble.awayInRequest'))
    : new Problem('database-unavailable', NOTHING_CHANGED);
}

function ownProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(error.code, error.text, { errors: error.reasons });
  if (error instanceof DamagedGame) {
    return new Problem('game-damaged', sentences(error.text, say('trouble.mend')));
  }
  if (error instanceof OutcomeUnknown) return outcomeUnknown(error.text);
  if (error instanceof Overloaded || lostRace(error)) return new Problem('overloaded', NOTHING_CHANGED);
  return undefined;
}

/** Undefined for a bug. `writes` says whether the request had been let in to change something. */
export function problemOf(error: unknown, writes: boolean): Problem | undefined {
  return ownProblem(error) ?? (isDatabaseAway(error) ? outageProblem(error, writes) : undefined);
}

function problemOfRequest(error: unknown, request: FastifyRequest): Problem | undefined {
  const { method, routeOptions, caller } = request;
  const admitted = caller !== null || routeOptions.config.access === 'public';
  const writes = method !== 'GET' && method !== 'HEAD' && admitted;
  // Fastify gives a status of its own to any error that comes while a body is read, ours too.
  return ownProblem(error) ?? frameworkProblem(frameworkStatus(error), request) ?? problemOf(error, writes);
}

/** Answers every error, the framework's own included, as a problem. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    this.answer(error, http.getRequest<FastifyRequest>(), http.getResponse<FastifyReply>());
  }

  answer(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    let problem = problemOfRequest(error, request);
    if (!problem) {
      this.log.error({ requestId: request.id, error }, 'request failed');
      problem = new Problem('internal-error', say('trouble.report', { id: request.id }));
    }
    if (reply.raw.headersSent) return void reply.raw.destroy();
    if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
    if (problem.status === 405) reply.header('allow', [...otherMethods(request), 'OPTIONS'].join(', '));
    if (problem.retryAfterSeconds !== undefined) reply.header('retry-after', problem.retryAfterSeconds);
    reply.removeHeader('etag').removeHeader('content-encoding').removeHeader('content-disposition');
    reply.header('cache-control', 'no-store').type(PROBLEM_MEDIA_TYPE);
    const other = request.routeOptions.config.errorForm?.(problem);
    if (other) return void reply.status(other.status).headers(other.headers).send(other.body);
    const speech = speechOfRequest(request);
    reply.header('content-language', speech.language);
    void reply.status(problem.status).send(Buffer.from(JSON.stringify(problem.bodyIn(speech))));
  }
}

/** For bytes that Node could not read as a request, so that no route, reply or language exists. */
export function answerClientError(error: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable || error.code === 'ECONNRESET') return void socket.destroy();
  const problem =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('headers-too-large', say('request.headers'))
      : error.code === 'ERR_HTTP_REQUEST_TIMEOUT'
        ? new Problem('request-timeout', say('request.slow'))
        : new Problem('malformed-request', say('request.notHttp'));
  const body = JSON.stringify(problem.bodyIn(ENGLISH));
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}`,
    `Content-Type: ${PROBLEM_MEDIA_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Access-Control-Allow-Origin: *',
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
