import type { FastifyInstance, FastifyRequest } from 'fastify';
import { say } from '../../domain/messages/message.js';
import {
  type Access,
  type AnyScope,
  APP_TOKEN_PREFIX,
  type Caller,
  type CallingApp,
  speaking,
} from './access.js';
import { Problem } from './problem.js';

/** A library adds the routes of Swagger UI, and cannot declare a policy. */
const DOCUMENTATION = /^\/(docs($|\/)|openapi\.json$)/;

type TokenAccess = Exclude<Access, 'public'>;

export interface TokenChecker {
  callerOf(token: string): Caller | Promise<Caller | undefined>;
}

export interface AppTokenChecker {
  appOf(token: string): Promise<CallingApp | undefined>;
}

/** For each scope that a route can need, those that give it. */
const GIVEN_BY: Record<AnyScope, readonly AnyScope[]> = {
  read: ['account', 'play', 'read'],
  play: ['account', 'play'],
  notices: ['account', 'notices'],
  account: ['account'],
};

function unauthenticated(access: Access): Problem {
  return new Problem('unauthenticated', say(access === 'app' ? 'access.noAppToken' : 'access.noToken'));
}

function admit(
  request: FastifyRequest,
  access: TokenAccess,
  caller: Caller | undefined,
): Problem | undefined {
  if (!caller) return unauthenticated(access);
  request.caller = speaking(caller, request.speech);
  if (access === 'app') return new Problem('insufficient-scope', say('access.needsApp'));
  return scopeRefusal(caller, access === 'optional' ? 'read' : access);
}

function admitApp(
  request: FastifyRequest,
  access: TokenAccess,
  app: CallingApp | undefined,
): Problem | undefined {
  if (!app) return unauthenticated(access);
  request.callingApp = app;
  if (access === 'app') return undefined;
  return new Problem('insufficient-scope', say('access.needsPlayer'));
}

export function hasScope(scopes: readonly AnyScope[], needed: AnyScope): boolean {
  return GIVEN_BY[needed].some((scope) => scopes.includes(scope));
}

export function scopeRefusal({ scopes }: Caller, needed: AnyScope): Problem | undefined {
  if (hasScope(scopes, needed)) return undefined;
  const held = scopes.join(' ');
  return new Problem(
    'insufficient-scope',
    needed === 'notices' ? say('access.needsNotices', { held }) : say('access.needsScope', { needed, held }),
  );
}

/** Enforces each route's declared access before its body is read. A route without one cannot be added. */
export function useAccessPolicy(
  fastify: FastifyInstance,
  authenticator: TokenChecker,
  apps: AppTokenChecker,
): void {
  fastify.decorateRequest('caller', null);
  fastify.decorateRequest('callingApp', null);
  fastify.addHook('onRoute', (route) => {
    if (DOCUMENTATION.test(route.url)) route.config = { ...route.config, access: 'public' };
    if (!route.config?.access)
      throw new Error(`${String(route.method)} ${route.url} declares no access policy.`);
  });
  fastify.addHook('onRequest', (request, _reply, done) => {
    const { access = 'public' } = request.routeOptions.config;
    const { authorization } = request.headers;
    if (access === 'public' || (access === 'optional' && authorization === undefined)) return done();
    const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (token?.startsWith(APP_TOKEN_PREFIX))
      return void apps.appOf(token).then((app) => done(admitApp(request, access, app)), done);
    const caller = token ? authenticator.callerOf(token) : undefined;
    if (caller instanceof Promise) caller.then((found) => done(admit(request, access, found)), done);
    else done(admit(request, access, caller));
  });
}
