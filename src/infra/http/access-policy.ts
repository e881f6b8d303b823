import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Access, type Caller, type Scope, SCOPES } from './access.js';
import { Problem } from './problem.js';

/** Libraries add the routes of Swagger UI and of preflights, and cannot declare a policy. */
const DOCUMENTATION = /^\/(docs($|\/)|openapi\.json$)/;

export interface TokenChecker {
  callerOf(token: string): Caller | Promise<Caller | undefined>;
}

function admit(request: FastifyRequest, access: Access, caller: Caller | undefined): Problem | undefined {
  if (!caller) {
    return new Problem(
      'unauthenticated',
      'Send Authorization: Bearer TOKEN, with a token from POST /v1/players.',
    );
  }
  request.caller = caller;
  return access === 'public' || access === 'optional' ? undefined : scopeRefusal(caller, access);
}

export function scopeRefusal({ scope }: Caller, needed: Scope): Problem | undefined {
  if (SCOPES.indexOf(scope) >= SCOPES.indexOf(needed)) return undefined;
  return new Problem('insufficient-scope', `This needs a token of scope ${needed}; yours is ${scope}.`);
}

/** Enforces each route's declared access before its body is read. A route without one cannot be added. */
export function useAccessPolicy(fastify: FastifyInstance, authenticator: TokenChecker): void {
  fastify.decorateRequest('caller', null);
  fastify.addHook('onRoute', (route) => {
    if (DOCUMENTATION.test(route.url) || route.method === 'OPTIONS')
      route.config = { ...route.config, access: 'public' };
    if (!route.config?.access)
      throw new Error(`${String(route.method)} ${route.url} declares no access policy.`);
  });
  fastify.addHook('onRequest', (request, _reply, done) => {
    const { access = 'public' } = request.routeOptions.config;
    const { authorization } = request.headers;
    if (access === 'public' || (access === 'optional' && authorization === undefined)) return done();
    const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    const caller = token ? authenticator.callerOf(token) : undefined;
    if (caller instanceof Promise) caller.then((found) => done(admit(request, access, found)), done);
    else done(admit(request, access, caller));
  });
}
