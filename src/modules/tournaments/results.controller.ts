import { negotiate } from '@fastify/accept-negotiator';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Speech } from '../../domain/messages/speech.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Query } from '../../infra/http/request-input.js';
import { CurrentSpeech, VARY } from '../../infra/http/speech.js';
import {
  eventPageSchema,
  gamePageSchema,
  PlacesQuery,
  type ShownEvent,
  type ShownGame,
  standingPageSchema,
  standingsCsvSchema,
  StandingsQuery,
  TournamentGamesQuery,
} from './results.dto.js';
import { Results } from './results.js';
import { standingsCsv } from './standings-csv.js';
import { TournamentId } from './tournament-access.js';

const CSV = 'text/csv';
const AS_FILE = {
  'content-type': `${CSV}; charset=utf-8`,
  'content-disposition': 'attachment; filename="standings.csv"',
};

@ApiTags('Tournaments')
@Controller('v1/tournaments/:id')
export class ResultsController {
  constructor(private readonly results: Results) {}

  @Get('games')
  @Operation({
    id: 'listTournamentGames',
    summary: 'List a tournament’s games',
    description: 'Round by round. A player takes their seat with `POST /v1/games/{id}/seats`.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of games.', schema: gamePageSchema }],
    problems: ['tournament-not-found'],
  })
  games(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: TournamentGamesQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<Page<ShownGame, number>> {
    return this.results.games(id, caller, query, speech);
  }

  @Get('standings')
  @Operation({
    id: 'listStandings',
    summary: 'See the standings',
    description: 'Best first. Before the start, it is the list of those who have entered.',
    access: 'optional',
    answers: [
      {
        status: 200,
        description: 'A page of standings, or all as CSV.',
        schema: standingPageSchema,
        alternative: { mediaType: CSV, schema: standingsCsvSchema },
      },
    ],
    problems: ['tournament-not-found'],
  })
  async standings(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: StandingsQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { headers, speech } = reply.request;
    const isCsv = query.format
      ? query.format === 'csv'
      : negotiate(headers.accept?.toLowerCase() ?? '', ['application/json', CSV]) === CSV;
    const page = await this.results.standings(
      id,
      caller,
      isCsv ? { invite: query.invite, limit: Infinity } : query,
      speech,
    );
    reply.header('vary', `${VARY}, Accept`);
    void (isCsv ? reply.headers(AS_FILE).send(standingsCsv(page.items)) : reply.send(page));
  }

  @Get('events')
  @Operation({
    id: 'listTournamentEvents',
    summary: 'Read a tournament’s history',
    description: 'Entries, pairings, results and rulings, oldest first. `after` is a `seq`.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of events.', schema: eventPageSchema }],
    problems: ['tournament-not-found'],
  })
  history(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: PlacesQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<Page<ShownEvent, number>> {
    return this.results.history(id, caller, query, speech);
  }
}
