import { Controller, Delete, Get, Param, Post, Req, Res } from '@nestjs/common';
import { ApiBody, ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { View } from '../../domain/match/view-schema.js';
import type { Speech } from '../../domain/messages/speech.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { CurrentSpeech } from '../../infra/http/speech.js';
import { DealSource } from './deal-source.js';
import { SEAT_PROBLEMS, viewAnswer } from './answers.js';
import { GameId, seatPipe } from './game-access.js';
import { GameLists } from './game-lists.js';
import { IdempotentViews } from './idempotent-views.js';
import {
  CreateGame,
  gamePageSchema,
  GamesQuery,
  type GameSummary,
  MyGamesQuery,
  TakeSeat,
} from './lobby.dto.js';
import { LobbyService } from './lobby.service.js';
import { GameWaits } from './waiting/game-waits.js';

@ApiTags('Lobby')
@Controller('v1')
export class LobbyController {
  constructor(
    private readonly lobby: LobbyService,
    private readonly lists: GameLists,
    private readonly idempotency: IdempotentViews,
    private readonly deals: DealSource,
    private readonly waits: GameWaits,
  ) {}

  @Get('games')
  @Operation({
    id: 'listGames',
    summary: 'List public games',
    description: 'With `status=open`, the games that anyone can join.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of games.', schema: gamePageSchema }],
  })
  list(
    @CurrentCaller() caller: Caller | null,
    @Query() query: GamesQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<Page<GameSummary>> {
    return this.lists.listPublic(caller, query, speech);
  }

  @Get('me/games')
  @Operation({
    id: 'listMyGames',
    summary: 'List my games',
    description:
      'Those in which I have a seat, or have one kept for me. With `waiting=true` and `wait`, the answer waits for my turn.',
    access: 'read',
    answers: [{ status: 200, description: 'A page of games.', schema: gamePageSchema }],
    problems: ['too-many-streams'],
  })
  async listMine(
    @CurrentCaller() caller: Caller,
    @Query() query: MyGamesQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<GameSummary>> {
    await this.waits.forTurn(caller, query, reply);
    return this.lists.listMine(caller, query);
  }

  @Post('games')
  @Operation({
    id: 'createGame',
    summary: 'Create a game',
    description: 'The caller is its host, in seat 0. The view’s `invite` lets others join.',
    access: 'play',
    answers: [viewAnswer(201)],
    problems: ['invalid-terms', 'too-many-games'],
    idempotent: true,
  })
  create(
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
    @Body() body: CreateGame,
  ): Promise<View> {
    return this.idempotency.once(request, (id) => this.lobby.create(id, caller, body), this.deals.gameId());
  }

  @Post('games/:id/seats')
  @ApiBody({ type: TakeSeat, required: false })
  @Operation({
    id: 'takeSeat',
    summary: 'Join a game, or add a bot',
    description:
      'Takes the lowest free seat. The game starts when the last is filled. Joining again gives the seat that one has.',
    access: 'play',
    answers: [viewAnswer(201)],
    problems: [
      'game-not-found',
      'invite-required',
      'not-host',
      'not-allowed',
      'removed-by-host',
      'game-full',
      'game-over',
      'too-many-changes',
      'too-many-games',
    ],
    idempotent: true,
  })
  join(
    @Req() request: FastifyRequest,
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: TakeSeat,
  ): Promise<View> {
    return this.idempotency.once(request, (_key, triedAt) => this.lobby.join(id, caller, body, triedAt));
  }

  @Delete('games/:id/seats/:seat')
  @ApiParam({ name: 'seat', description: 'The seat’s number.', type: 'integer' })
  @Operation({
    id: 'freeSeat',
    summary: 'Leave an open game, or remove someone',
    description:
      'A player frees their own seat; the host frees any, and a removed player cannot join again. The host’s own leaving cancels the game.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [...SEAT_PROBLEMS, 'not-host', 'not-allowed', 'seat-not-found', 'game-started'],
  })
  freeSeat(
    @GameId() id: string,
    @Param('seat', seatPipe) seat: number,
    @CurrentCaller() caller: Caller,
  ): Promise<View> {
    return this.lobby.freeSeat(id, caller, seat);
  }

  @Post('games/:id/start')
  @Operation({
    id: 'startGame',
    summary: 'Start with the seats filled so far',
    description: 'For the host. Free seats are dropped, and the later seats move down.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [...SEAT_PROBLEMS, 'not-host', 'game-started', 'too-few-players', 'invalid-terms'],
  })
  start(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<View> {
    return this.lobby.start(id, caller);
  }

  @Post('games/:id/cancellation')
  @Operation({
    id: 'cancelGame',
    summary: 'Cancel an open game',
    description: 'For the host, before the start.',
    access: 'play',
    answers: [viewAnswer()],
    problems: [...SEAT_PROBLEMS, 'not-host', 'game-started'],
  })
  cancel(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<View> {
    return this.lobby.cancel(id, caller);
  }
}
