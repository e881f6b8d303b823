import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, CurrentCaller } from '../../../infra/http/access.js';
import { Operation } from '../../../infra/http/operation.js';
import type { Page } from '../../../infra/http/page.js';
import { Query } from '../../../infra/http/request-input.js';
import { type FeedGame, feedPageSchema, FeedQuery } from './feed.dto.js';
import { Feed } from './feed.js';

@ApiTags('Live')
@Controller('v1/feed')
export class FeedController {
  constructor(private readonly feed: Feed) {}

  @Get()
  @Operation({
    id: 'readFeed',
    summary: 'Read the feed of ended games',
    description:
      'Public games, in the order in which they were added on ending. Keep the `cursor` of the last, and you never miss or repeat one.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of games.', schema: feedPageSchema }],
    problems: ['unknown-cursor', 'too-many-streams'],
  })
  async read(
    @CurrentCaller() caller: Caller | null,
    @Query() query: FeedQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<FeedGame>> {
    return this.feed.page(await this.feed.start(query, reply), query.limit, caller, reply.request.speech);
  }
}
