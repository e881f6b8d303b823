import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import type { FastifyInstance } from 'fastify';
import { pointerTo } from '../../domain/rules/faults.js';
import { invalidRequest, type Problem } from './problem.js';

// A DTO refuses the fields that it does not know. This does the same where a route has no DTO at all.

type Part = 'body' | 'query';

declare module 'fastify' {
  interface FastifyContextConfig {
    unread?: readonly Part[];
  }
}

/** The parts of a request for which a controller's method has no parameter. */
export function unreadParts(controller: object, method: string | symbol): Part[] {
  const parameters = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller.constructor, method) ??
    {}) as object;
  const reads = (type: RouteParamtypes): boolean =>
    Object.keys(parameters).some((key) => key.startsWith(`${type}:`));
  const types = { body: RouteParamtypes.BODY, query: RouteParamtypes.QUERY };
  return (['body', 'query'] as const).filter((part) => !reads(types[part]));
}

function refusalOf(value: unknown): Problem | undefined {
  // Some clients send `null` or `{}` for no body. An upload is read by its route, with no parameter.
  if (value === undefined || value === null || Buffer.isBuffer(value)) return undefined;
  if (typeof value !== 'object' || Array.isArray(value)) {
    return invalidRequest([{ pointer: '', detail: 'This request takes no body.' }]);
  }
  const faults = Object.keys(value).map((key) => ({ pointer: pointerTo([key]), detail: 'Unknown field.' }));
  return faults.length > 0 ? invalidRequest(faults) : undefined;
}

export function refuseUnreadInput(fastify: FastifyInstance): void {
  fastify.addHook('preValidation', (request, _reply, done) => {
    let refusal: Problem | undefined;
    for (const part of request.routeOptions.config.unread ?? []) refusal ??= refusalOf(request[part]);
    done(refusal);
  });
}
