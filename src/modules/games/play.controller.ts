import { Controller, Delete, Get, Post, Put, Res } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { orderSchema } from '../../domain/match/game-shapes.js';
import type { View } from '../../domain/match/view-schema.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { NOT_MODIFIED, sendIfChanged, sendTagged } from '../../infra/http/etag.js';
import { JSON_TYPE } from '../../infra/http/media-types.js';
import { Operation } from '../../infra/http/operation.js';
import { PreferHeader, prefersMinimal, RETURN_MINIMAL } from '../../infra/http/prefer.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { schemaRef } from '../../infra/http/schema-ref.js';
import { MOVED, SEAT_PROBLEMS, viewAnswer } from './answers.js';
import { CardLists } from './card-lists.js';
import { EventPages } from './event-pages.js';
import { GameId } from './game-access.js';
import { GameScenes } from './game-scenes.js';
import { GameViews } from './game-views.js';
import {
  cardListSchema,
  eventPageSchema,
  EventsQuery,
  InviteQuery,
  moveRequestSchema,
  ViewQuery,
} from './play.dto.js';
import { PlayService } from './play.service.js';
import { prefersText, sendTableText } from './table-text.js';
import { GameWaits } from './waiting/game-waits.js';

const IN_GAME_PROBLEMS = [...SEAT_PROBLEMS, 'game-not-started', 'seat-has-left'] as const;

@ApiTags('Play')
@Controller('v1/games/:id')
export class PlayController {
  constructor(
    private readonly play: PlayService,
    private readonly views: GameViews,
    private readonly eventPages: EventPages,
    private readonly cardLists: CardLists,
    private readonly scenes: GameScenes,
    private readonly waits: GameWaits,
  ) {}

  @Get()
  @Operation({
    id: 'getGame',
    summary: 'See a game',
    description:
      'The caller’s view, or a spectator’s. `invite` shows an open private game. With `at` in the middle of a command, nobody is waited for. With `newerThan` and `wait`, the answer waits for the next move. With `Accept: text/plain`, it is the text of `picture.txt`.',
    access: 'optional',
    answers: [viewAnswer(), NOT_MODIFIED],
    problems: ['game-not-found', 'game-not-over', 'event-not-found', 'seat-not-found', 'too-many-streams'],
  })
  async view(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: ViewQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.waits.forVersion(id, query, reply);
    const asked = [id, caller, query, reply.request.holder(), reply.request.speech] as const;
    if (prefersText(reply.request)) await sendTableText(reply, await this.scenes.of(...asked));
    else sendTagged(reply, await this.views.view(...asked));
  }

  @Get('events')
  @Operation({
    id: 'listEvents',
    summary: 'Read what has happened',
    description:
      'Every viewer gets every event, with the fields that they may not see left out. A page of large events ends early, at about 512 KiB, so go by `next`.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of events, oldest first.', schema: eventPageSchema }],
    problems: ['game-not-found', 'game-not-over', 'seat-not-found'],
  })
  async events(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: EventsQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const page = await this.eventPages.page(id, caller, query, reply.request.holder(), reply.request.speech);
    void reply.type(JSON_TYPE).send(page);
  }

  @Get('cards')
  @Operation({
    id: 'listCards',
    summary: 'Read the cards of a game',
    description: 'The definition of every card in the game’s deck. It never changes.',
    access: 'optional',
    answers: [{ status: 200, description: 'The cards.', schema: cardListSchema }, NOT_MODIFIED],
    problems: ['game-not-found'],
  })
  async cards(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: InviteQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { state } = await this.views.visible(id, caller, query.invite);
    sendIfChanged(reply, await this.cardLists.of(state, reply.request.holder(), reply.request.speech));
  }

  @Post('moves')
  @PreferHeader
  @ApiBody({ schema: schemaRef(moveRequestSchema) })
  @Operation({
    id: 'makeMove',
    summary: 'Make a move',
    description:
      'Post any item of `legalMoves`. The answer comes once the move is committed. The same move with the same `n` again is a retry: it is answered 200 and changes nothing.',
    access: 'play',
    answers: [viewAnswer(), MOVED],
    problems: [...IN_GAME_PROBLEMS, 'not-your-turn', 'wrong-decision', 'illegal-move'],
  })
  async move(
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: unknown,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const game = await this.play.move(id, caller, body);
    if (!prefersMinimal(reply.request)) {
      const view = await this.views.afterMove(game, caller);
      return void reply.type(JSON_TYPE).send(view);
    }
    void reply
      .status(204)
      .headers({ 'preference-applied': RETURN_MINIMAL, 'game-version': game.state.version })
      .send();
  }

  @Post('resignation')
  @Operation({
    id: 'resign',
    summary: 'Resign',
    description: 'At any moment; the others play on. Before the start it frees the seat.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [...SEAT_PROBLEMS, 'seat-has-left'],
  })
  resign(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<View> {
    return this.play.resign(id, caller);
  }

  @Put('standing-order')
  @ApiBody({ schema: schemaRef(orderSchema) })
  @Operation({
    id: 'setStandingOrder',
    summary: 'Leave a standing order',
    description: 'The server then makes those decisions for your seat, an open one included.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [...IN_GAME_PROBLEMS, 'no-standing-orders', 'too-many-changes'],
  })
  setOrder(@GameId() id: string, @CurrentCaller() caller: Caller, @Body() body: unknown): Promise<View> {
    return this.play.setOrder(id, caller, body);
  }

  @Delete('standing-order')
  @Operation({
    id: 'withdrawStandingOrder',
    summary: 'Withdraw a standing order',
    description: 'You are asked for every decision again.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [...IN_GAME_PROBLEMS, 'too-many-changes'],
  })
  withdrawOrder(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<View> {
    return this.play.withdrawOrder(id, caller);
  }
}
