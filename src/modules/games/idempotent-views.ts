import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { View } from '../../domain/match/view-schema.js';
import { type AnswerKeeping, Idempotency } from '../../infra/http/idempotency.js';
import { GameViews } from './game-views.js';

/**
 * `Idempotency` for the routes that answer with a view. Only the view's moment is stored, and a repeat
 * draws it again, so that a name which has been erased since does not come back.
 */
@Injectable()
export class IdempotentViews {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly views: GameViews,
  ) {}

  once(
    request: FastifyRequest,
    create: (id: string, triedAt?: number) => Promise<View>,
    freshId?: string,
  ): Promise<View> {
    const keeping: AnswerKeeping<View, Pick<View, 'id' | 'version' | 'you'>> = {
      keep: ({ id, version, you }) => ({ id, version, you }),
      restore: (moment) => this.views.again(moment, request.speech),
    };
    return this.idempotency.once(request, create, keeping, freshId);
  }
}
