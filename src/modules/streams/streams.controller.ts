import { Controller, Get, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { say } from '../../domain/messages/message.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { invalidRequest } from '../../infra/http/problem.js';
import { Query } from '../../infra/http/request-input.js';
import { GameId } from '../games/game-access.js';
import { EVENT_STREAM } from './event-stream.js';
import { GameStreams } from './game-streams.js';
import { GameStreamQuery, gameStreamSchema, TurnStreamQuery, turnStreamSchema } from './streams.dto.js';
import { TurnStreams } from './turn-streams.js';

const LastEventId = ApiHeader({
  name: 'Last-Event-ID',
  required: false,
  description: 'The id of the last message that you have.',
  schema: { type: 'string' },
});

function lastEventId({ request }: FastifyReply): string | undefined {
  return String(request.headers['last-event-id'] ?? '') || undefined;
}

function lastSeq(reply: FastifyReply): number | undefined {
  const id = lastEventId(reply);
  if (id === undefined) return undefined;
  if (/^\d{1,9}$/.test(id)) return Number(id);
  throw invalidRequest([{ pointer: '/Last-Event-ID', detail: say('input.lastEventId') }]);
}

@ApiTags('Live')
@Controller('v1')
export class StreamsController {
  constructor(
    private readonly games: GameStreams,
    private readonly turns: TurnStreams,
  ) {}

  @Get('games/:id/stream')
  @LastEventId
  @Operation({
    id: 'streamGame',
    summary: 'Follow a game',
    description:
      'Server-Sent Events. Each event comes with its `seq` as the id. After each batch, and on connecting once any backlog is sent, comes a message of type `view`. Without a cursor it starts at the present. It ends with the game.',
    access: 'optional',
    answers: [
      { status: 200, description: 'The stream.', schema: gameStreamSchema, mediaType: EVENT_STREAM },
      { status: 204, description: 'The game has ended, and you have all its events.' },
    ],
    problems: ['game-not-found', 'too-many-streams'],
  })
  game(@GameId() id: string, @Query() query: GameStreamQuery, @Res() reply: FastifyReply): Promise<void> {
    const resumed = lastSeq(reply);
    // A browser resumes at the URL that it first asked for, whose `head` belongs to that URL's `after`.
    if (resumed !== undefined && resumed !== (query.after ?? resumed)) query.head = undefined;
    query.after = resumed ?? query.after;
    return this.games.watch(id, query, reply);
  }

  @Get('me/stream')
  @LastEventId
  @Operation({
    id: 'streamTurns',
    summary: 'Hear when it is my turn anywhere',
    description:
      'Server-Sent Events. A message of type `turn` comes once for each decision that waits for you, those open on connecting included. One of type `waiting` lists the games that wait, on connecting and whenever that list changes. Those of type `start`, `end`, `chat`, `rematch` and `challenge` tell what else happens in your games.',
    access: 'read',
    answers: [{ status: 200, description: 'The stream.', schema: turnStreamSchema, mediaType: EVENT_STREAM }],
    problems: ['too-many-streams'],
  })
  mine(@CurrentCaller() caller: Caller, @Query() query: TurnStreamQuery, @Res() reply: FastifyReply): void {
    this.turns.watch(caller, lastEventId(reply) ?? query.after ?? '', reply);
  }
}
