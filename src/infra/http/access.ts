import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ENGLISH } from '../../domain/messages/english.js';
import type { Speech } from '../../domain/messages/speech.js';

/** What a player's own token may do. Each scope includes the ones before it. */
export const SCOPES = ['read', 'play', 'account'] as const;
export type Scope = (typeof SCOPES)[number];

/** An app's token for a player has any set of these. */
export const APP_SCOPES = ['read', 'play', 'notices'] as const;
export type AppScope = (typeof APP_SCOPES)[number];

export type AnyScope = Scope | AppScope;

/**
 * Who may call a route: anyone, with tokens ignored; anyone, with a token if given; a token with
 * a scope; or an app as itself.
 */
export type Access = 'public' | 'optional' | AnyScope | 'app';

/** It tells the token of an app as itself from a player's, with no look-up. */
export const APP_TOKEN_PREFIX = 'mka_';

export interface Caller {
  readonly playerId: string;
  readonly tokenId: string;
  readonly scopes: readonly AnyScope[];
  /** Under which an app holds the token. Null for the player's own. */
  readonly consentId: string | null;
  readonly expiresAt: number | null;
  /** How this request's answer is worded, if not in plain English. */
  readonly speech?: Speech;
}

/** A caller is shared by all requests with its token, so one that speaks otherwise gets a copy. */
export function speaking(caller: Caller, speech: Speech): Caller {
  return speech === ENGLISH ? caller : { ...caller, speech };
}

export interface CallingApp {
  readonly appId: string;
  readonly tokenId: string;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    caller: Caller | null;
    callingApp: CallingApp | null;
  }
}

/** The `Caller`; null on a route with `optional` access that got no token. */
export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);

/** The `CallingApp`, on a route with `app` access. */
export const CurrentApp = createParamDecorator(
  (_data: unknown, context: ExecutionContext) =>
    context.switchToHttp().getRequest<FastifyRequest>().callingApp,
);
