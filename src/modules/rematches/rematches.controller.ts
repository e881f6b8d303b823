import { Controller, Get, Post, Req } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { View } from '../../domain/match/view-schema.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { SEAT_PROBLEMS, viewAnswer } from '../games/answers.js';
import { GameId } from '../games/game-access.js';
import { IdempotentViews } from '../games/idempotent-views.js';
import { AskForRematch } from './rematches.dto.js';
import { RematchesService } from './rematches.service.js';

@ApiTags('Lobby')
@Controller('v1/games/:id/rematch')
export class RematchesController {
  constructor(
    private readonly rematches: RematchesService,
    private readonly idempotency: IdempotentViews,
  ) {}

  @Get()
  @Operation({
    id: 'getRematch',
    summary: 'See the rematch of a game',
    description: 'For those who played: the new game, if one of them has asked for it. It takes no seat.',
    access: 'read',
    answers: [viewAnswer()],
    problems: ['game-not-found', 'not-seated', 'rematch-not-found'],
  })
  find(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<View> {
    return this.rematches.find(id, caller);
  }

  @Post()
  @ApiBody({ type: AskForRematch, required: false })
  @Operation({
    id: 'askForRematch',
    summary: 'Ask for a rematch, or accept one',
    description:
      'The first to ask hosts a new game on the same terms, with a seat kept for each player; the others join it by asking. Bots are seated again, but never in the last free seat: a host who plays bots alone adds the last one.',
    access: 'play',
    answers: [viewAnswer(201)],
    problems: [
      ...SEAT_PROBLEMS,
      'game-in-progress',
      'game-not-started',
      'game-full',
      'removed-by-host',
      'too-many-changes',
      'too-many-games',
      'invalid-terms',
    ],
    idempotent: true,
  })
  ask(
    @Req() request: FastifyRequest,
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: AskForRematch,
  ): Promise<View> {
    return this.idempotency.once(request, () => this.rematches.ask(id, caller, body));
  }
}
