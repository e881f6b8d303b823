import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { NOT_MODIFIED, sendTagged } from '../../infra/http/etag.js';
import { Operation } from '../../infra/http/operation.js';
import { GameId } from '../games/game-access.js';
import { reviewSchema } from './review.dto.js';
import { ReviewsService } from './reviews.service.js';

@ApiTags('Bots')
@Controller('v1/games/:id')
export class ReviewsController {
  constructor(private readonly reviews: ReviewsService) {}

  @Get('review')
  @Operation({
    id: 'getReview',
    summary: 'Review an ended game',
    description:
      'For each decision, the seat’s winning chances from what it knew then, and the move that the strong bot prefers. The first request starts the work, which takes a few seconds; the result is kept.',
    access: 'optional',
    answers: [
      { status: 200, description: 'The review.', schema: reviewSchema },
      {
        status: 202,
        description: 'It is being computed. Ask again after `Retry-After`.',
        schema: reviewSchema,
      },
      NOT_MODIFIED,
    ],
    problems: ['game-not-found', 'game-not-over', 'review-failed'],
  })
  async review(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const review = await this.reviews.review(id, caller, reply.request.holder(), reply.request.speech);
    if (review.status === 'ready') sendTagged(reply, review);
    else void reply.status(202).header('retry-after', 1).header('cache-control', 'no-store').send(review);
  }
}
