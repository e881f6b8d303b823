import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { View } from '../../domain/match/view-schema.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { viewAnswer } from '../games/answers.js';
import { IdempotentViews } from '../games/idempotent-views.js';
import { FindQuickGame } from './quick-games.dto.js';
import { QuickGames } from './quick-games.js';

@ApiTags('Club')
@Controller('v1/quick-games')
export class QuickGamesController {
  constructor(
    private readonly games: QuickGames,
    private readonly idempotency: IdempotentViews,
  ) {}

  @Post()
  @Operation({
    id: 'findQuickGame',
    summary: 'Play with whoever else wants to',
    description:
      'Takes a seat in the oldest open public game on these terms, or opens one. Asking again while you wait gives the same game.',
    access: 'play',
    answers: [viewAnswer(201)],
    problems: ['invalid-terms', 'too-many-games'],
    idempotent: true,
  })
  find(
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
    @Body() body: FindQuickGame,
  ): Promise<View> {
    return this.idempotency.once(request, (_id, triedAt) => this.games.find(caller, body, triedAt));
  }
}
