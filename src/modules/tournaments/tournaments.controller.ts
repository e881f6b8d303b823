import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Speech } from '../../domain/messages/speech.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Idempotency } from '../../infra/http/idempotency.js';
import { type Answer, Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { CurrentSpeech } from '../../infra/http/speech.js';
import { PlayerId } from '../players/player-id.js';
import { TournamentId } from './tournament-access.js';
import { TournamentViews } from './tournament-views.js';
import {
  CreateTournament,
  MakeRuling,
  type ShownTournament,
  TournamentInvite,
  tournamentPageSchema,
  tournamentSchema,
  TournamentsQuery,
} from './tournaments.dto.js';
import { TournamentsService } from './tournaments.service.js';

const answer = (status = 200): Answer => ({
  status,
  description: 'The tournament.',
  schema: tournamentSchema,
});
const PAGE: Answer = {
  status: 200,
  description: 'A page of tournaments, newest first.',
  schema: tournamentPageSchema,
};
const ORGANISERS_PROBLEMS = ['tournament-not-found', 'not-organiser', 'tournament-over'] as const;

@ApiTags('Tournaments')
@Controller('v1')
export class TournamentsController {
  constructor(
    private readonly tournaments: TournamentsService,
    private readonly views: TournamentViews,
    private readonly idempotency: Idempotency,
  ) {}

  @Get('tournaments')
  @Operation({
    id: 'listTournaments',
    summary: 'List public tournaments',
    description: 'With `status=open`, those that anyone can enter.',
    access: 'optional',
    answers: [PAGE],
  })
  list(
    @CurrentCaller() caller: Caller | null,
    @Query() query: TournamentsQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<Page<ShownTournament>> {
    return this.views.listPublic(caller, query, speech);
  }

  @Get('me/tournaments')
  @Operation({
    id: 'listMyTournaments',
    summary: 'List my tournaments',
    description: 'Those that I organise, or have entered.',
    access: 'read',
    answers: [PAGE],
  })
  listMine(
    @CurrentCaller() caller: Caller,
    @Query() query: TournamentsQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<Page<ShownTournament>> {
    return this.views.listMine(caller, query, speech);
  }

  @Post('tournaments')
  @Operation({
    id: 'createTournament',
    summary: 'Organise a tournament',
    description:
      'The organiser need not play. Its `invite` lets others enter, and its games have its visibility.',
    access: 'play',
    answers: [answer(201)],
    problems: ['invalid-terms', 'too-many-tournaments'],
    idempotent: true,
  })
  async create(
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
    @Body() body: CreateTournament,
  ): Promise<ShownTournament> {
    const { id } = await this.idempotency.once(request, (newId) =>
      this.tournaments.create(newId, caller, body).then(() => ({ id: newId })),
    );
    return this.views.one(id, caller, request.speech);
  }

  @Get('tournaments/:id')
  @Operation({
    id: 'getTournament',
    summary: 'See a tournament',
    description: '`invite` shows an open private one.',
    access: 'optional',
    answers: [answer()],
    problems: ['tournament-not-found'],
  })
  find(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() { invite }: TournamentInvite,
    @CurrentSpeech() speech: Speech,
  ): Promise<ShownTournament> {
    return this.views.one(id, caller, speech, invite);
  }

  @Post('tournaments/:id/entries')
  @ApiBody({ type: TournamentInvite, required: false })
  @Operation({
    id: 'enterTournament',
    summary: 'Enter a tournament',
    description: 'Before its start. Entering again changes nothing.',
    access: 'play',
    answers: [answer(201)],
    problems: [
      'tournament-not-found',
      'invite-required',
      'removed-by-host',
      'tournament-full',
      'tournament-started',
      'tournament-over',
      'too-many-changes',
    ],
  })
  async enter(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() { invite }: TournamentInvite,
    @CurrentSpeech() speech: Speech,
  ): Promise<ShownTournament> {
    await this.tournaments.enter(id, caller, invite);
    return this.views.one(id, caller, speech, invite);
  }

  @Delete('tournaments/:id/entries/:playerId')
  @Operation({
    id: 'withdrawFromTournament',
    summary: 'Withdraw, or remove a player',
    description:
      'A player withdraws themselves, and the organiser removes anybody. After the start they leave their unended games, and keep their points.',
    access: 'play',
    answers: [{ status: 204, description: 'The player is out.' }],
    problems: [...ORGANISERS_PROBLEMS, 'player-not-found'],
  })
  withdraw(
    @TournamentId() id: string,
    @PlayerId('playerId') playerId: string,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.tournaments.withdraw(id, caller, playerId);
  }

  @Post('tournaments/:id/start')
  @Operation({
    id: 'startTournament',
    summary: 'Start a tournament',
    description: 'For the organiser. The first round’s games open, and later rounds follow by themselves.',
    access: 'play',
    answers: [answer()],
    problems: [...ORGANISERS_PROBLEMS, 'too-few-players'],
  })
  async start(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller,
    @CurrentSpeech() speech: Speech,
  ): Promise<ShownTournament> {
    await this.tournaments.start(id, caller);
    return this.views.one(id, caller, speech);
  }

  @Post('tournaments/:id/cancellation')
  @Operation({
    id: 'cancelTournament',
    summary: 'Cancel a tournament',
    description: 'For the organiser. Its unended games are cancelled with it.',
    access: 'play',
    answers: [answer()],
    problems: ORGANISERS_PROBLEMS,
  })
  async cancel(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller,
    @CurrentSpeech() speech: Speech,
  ): Promise<ShownTournament> {
    await this.tournaments.cancel(id, caller);
    return this.views.one(id, caller, speech);
  }

  @Post('tournaments/:id/rulings')
  @Operation({
    id: 'makeRuling',
    summary: 'Change a game’s points',
    description:
      'For the organiser, also after the end. It is public, and leaves the game’s record and the ratings alone. A later ruling replaces it.',
    access: 'play',
    answers: [answer(201)],
    problems: [
      'tournament-not-found',
      'not-organiser',
      'game-not-found',
      'game-in-progress',
      'too-many-changes',
    ],
  })
  async rule(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: MakeRuling,
    @CurrentSpeech() speech: Speech,
  ): Promise<ShownTournament> {
    await this.tournaments.rule(id, caller, body);
    return this.views.one(id, caller, speech);
  }
}
