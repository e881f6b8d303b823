import { Body as NestBody, Query as NestQuery } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { say } from '../../domain/messages/message.js';
import { pointerTo } from '../../domain/rules/faults.js';
import { invalidRequest, type Problem } from './problem.js';
import { DtoPipe } from './validation.js';

// A DTO refuses the fields that it does not know. This does the same where a route has no DTO at all.

type Part = 'body' | 'query';

declare module 'fastify' {
  interface FastifyContextConfig {
    unread?: readonly Part[];
  }
}

/** As a global pipe, Nest would await it for every parameter of every route and socket message. */
const dtoPipe = new DtoPipe();
const readParts = new WeakMap<object, Set<string>>();

function reading(part: Part, decorator: ParameterDecorator): ParameterDecorator {
  return (controller, method, index) => {
    readParts.set(
      controller,
      (readParts.get(controller) ?? new Set<string>()).add(`${String(method)} ${part}`),
    );
    decorator(controller, method, index);
  };
}

/** Nest's `Body`, checked against its DTO. It also notes that the route reads one. */
export function Body(): ParameterDecorator {
  return reading('body', NestBody(dtoPipe));
}

/** Nest's `Query`, checked against its DTO. It also notes that the route reads one. */
export function Query(): ParameterDecorator {
  return reading('query', NestQuery(dtoPipe));
}

/** The parts of a request for which a controller's method has no parameter. */
export function unreadParts(controller: object, method: string | symbol): Part[] {
  return (['body', 'query'] as const).filter(
    (part) => !readParts.get(controller)?.has(`${String(method)} ${part}`),
  );
}

function refusalOf(value: unknown): Problem | undefined {
  // Some clients send `null` or `{}` for no body. An upload is read by its route, with no parameter.
  if (value === undefined || value === null || Buffer.isBuffer(value)) return undefined;
  if (typeof value !== 'object' || Array.isArray(value)) {
    return invalidRequest([{ pointer: '', detail: say('input.noBody') }]);
  }
  const faults = Object.entries(value)
    .filter(([, field]) => field !== null)
    .map(([key]) => ({ pointer: pointerTo([key]), detail: say('schema.unknownField') }));
  return faults.length > 0 ? invalidRequest(faults) : undefined;
}

export function refuseUnreadInput(fastify: FastifyInstance): void {
  fastify.addHook('preValidation', (request, _reply, done) => {
    let refusal: Problem | undefined;
    for (const part of request.routeOptions.config.unread ?? []) refusal ??= refusalOf(request[part]);
    done(refusal);
  });
}
