import { Controller, Get, Post, Res } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { recordSchema } from '../../domain/record/format.js';
import { MAX_FRAMES, replaySchema } from '../../domain/record/replay-schema.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { clientHas, NOT_MODIFIED } from '../../infra/http/etag.js';
import { JSON_TYPE } from '../../infra/http/media-types.js';
import { Operation } from '../../infra/http/operation.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { schemaRef } from '../../infra/http/schema-ref.js';
import { VERSION } from '../../infra/platform/package-root.js';
import { sha256Hex } from '../../infra/platform/secrets.js';
import { GameId, requireEnded } from '../games/game-access.js';
import { GameViews } from '../games/game-views.js';
import { sendPieces, VARY } from './compression.js';
import { RECORD_UPLOAD, uploaded } from './record-memory.js';
import { RecordWorkers } from './record-workers.js';
import { wordingOf } from './replay-page.js';
import { ReplayQuery, UploadedReplayQuery } from './replays.dto.js';
import { StoredRecords } from './stored-records.js';
import { StoredReplays } from './stored-replays.js';

const REPLAY = {
  status: 200,
  description: `The game, in pages of up to ${MAX_FRAMES} frames. A page of large frames ends early, so go by \`next\`.`,
  schema: replaySchema,
};
/** The events never change, but a player's name can. */
const CACHING = 'private, max-age=3600';

@ApiTags('Replays')
@Controller('v1')
export class ReplaysController {
  constructor(
    private readonly views: GameViews,
    private readonly records: StoredRecords,
    private readonly replays: StoredReplays,
    private readonly workers: RecordWorkers,
  ) {}

  @Get('games/:id/replay')
  @Operation({
    id: 'getReplay',
    summary: 'Replay an ended game',
    description: 'A frame for each event, through the caller’s own eyes unless `as` names others.',
    access: 'optional',
    answers: [REPLAY, NOT_MODIFIED],
    problems: ['game-not-found', 'game-not-over', 'seat-not-found'],
  })
  async replay(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() { invite, as, after, movements }: ReplayQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { state } = await this.views.visible(id, caller, invite);
    requireEnded(state, 'replay');
    const viewer = this.views.viewer(state, caller, as);
    const request = {
      viewer,
      after,
      movements,
      ...wordingOf(reply.request.speech),
      players: await this.records.players(id),
    };
    const etag = `W/"${sha256Hex(JSON.stringify([VERSION, state.head, request]))}"`;
    reply.header('cache-control', CACHING);
    if (clientHas(reply, etag)) return void reply.header('vary', VARY).status(304).send();
    const page = this.replays.page(state, request, reply.request.holder());
    await sendPieces(reply, { 'content-type': JSON_TYPE }, page);
  }

  @Post('replays')
  @ApiBody({ schema: schemaRef(recordSchema) })
  @Operation({
    id: 'replayRecord',
    summary: 'Replay a record',
    description:
      'Turns a valid record, from any server, into frames. Nothing is stored. `as` is `all` if left out.',
    access: 'public',
    upload: RECORD_UPLOAD,
    answers: [REPLAY],
    problems: ['unreadable-record', 'invalid-record', 'seat-not-found'],
  })
  replayUpload(
    @Body() body: unknown,
    @Query() { as = 'all', after, movements }: UploadedReplayQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const viewer = as === 'all' || as === 'spectator' ? as : Number(as);
    return this.workers.answer(
      reply,
      { kind: 'replay', viewer, after, movements, ...wordingOf(reply.request.speech) },
      uploaded(body),
    );
  }
}
