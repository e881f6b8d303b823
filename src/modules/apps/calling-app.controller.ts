import { Controller, Delete, Get, Param, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type CallingApp, CurrentApp } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { idPipe } from '../../infra/http/validation.js';
import { EVENT_STREAM } from '../streams/event-stream.js';
import { CONSENT_NOT_FOUND, Consents } from './consents.js';
import { appStreamSchema } from './stream/app-stream.dto.js';
import { AppStreams } from './stream/app-streams.js';

/** What an app does as itself. */
@ApiTags('Apps')
@Controller('v1/app')
export class CallingAppController {
  constructor(
    private readonly streams: AppStreams,
    private readonly consents: Consents,
  ) {}

  @Get('stream')
  @Operation({
    id: 'streamAppPlayers',
    summary: 'Hear of all my app’s players',
    description:
      'Server-Sent Events: `/v1/me/stream` for every player who allows the app `read` or `play`, each message with its `playerId`. A player’s messages begin with one of type `consent`, and end with one of type `withdrawal`. There is no cursor: on connecting, every open turn is told. It ends with its token.',
    access: 'app',
    answers: [{ status: 200, description: 'The stream.', schema: appStreamSchema, mediaType: EVENT_STREAM }],
    problems: ['too-many-streams'],
  })
  stream(@CurrentApp() app: CallingApp, @Res() reply: FastifyReply): void {
    this.streams.serve(app, reply);
  }

  @Delete('consents/:playerId')
  @ApiParam({ name: 'playerId', description: 'The player’s id.', format: 'uuid' })
  @Operation({
    id: 'giveUpConsent',
    summary: 'Give up a player’s consent',
    description: 'As if the player had disconnected the app.',
    access: 'app',
    answers: [{ status: 204, description: 'The app has nothing of the player any more.' }],
    problems: ['consent-not-found'],
  })
  giveUp(
    @CurrentApp() { appId }: CallingApp,
    @Param('playerId', idPipe('consent-not-found', CONSENT_NOT_FOUND)) playerId: string,
  ): Promise<void> {
    return this.consents.end(playerId, appId);
  }
}
