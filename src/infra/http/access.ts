import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

/** What a token may do. Each scope includes the ones before it. */
export const SCOPES = ['read', 'play', 'account'] as const;
export type Scope = (typeof SCOPES)[number];

/** Who may call a route: anyone, with tokens ignored; anyone, with a token if given; or a scope. */
export type Access = 'public' | 'optional' | Scope;

export interface Caller {
  readonly playerId: string;
  readonly tokenId: string;
  readonly scope: Scope;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    caller: Caller | null;
  }
}

/** The `Caller`; null on a route with `optional` access that got no token. */
export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
