import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { View } from '../../domain/match/view-schema.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { SEAT_PROBLEMS, viewAnswer } from '../games/answers.js';
import { GameId } from '../games/game-access.js';
import { IdempotentViews } from '../games/idempotent-views.js';
import { Nudge } from './nudges.dto.js';
import { NudgesService } from './nudges.service.js';

@ApiTags('Clocks')
@Controller('v1/games/:id/nudges')
export class NudgesController {
  constructor(
    private readonly nudges: NudgesService,
    private readonly idempotency: IdempotentViews,
  ) {}

  @Post()
  @Operation({
    id: 'nudge',
    summary: 'Nudge a silent seat',
    description:
      'In an untimed game, for any other player, from the seat’s `nudgeAt`: after a week of silence.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [
      ...SEAT_PROBLEMS,
      'not-allowed',
      'seat-not-found',
      'game-not-started',
      'game-is-timed',
      'seat-has-left',
      'not-your-turn',
      'too-early',
    ],
    idempotent: true,
  })
  nudge(
    @Req() request: FastifyRequest,
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: Nudge,
  ): Promise<View> {
    return this.idempotency.once(request, () => this.nudges.nudge(id, caller, body));
  }
}
