import { negotiate } from '@fastify/accept-negotiator';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { recordSchema } from '../../domain/record/format.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { JSON_TYPE } from '../../infra/http/media-types.js';
import { type Answer, Operation } from '../../infra/http/operation.js';
import { DEFAULT_PAGE_SIZE } from '../../infra/http/page.js';
import { Query } from '../../infra/http/request-input.js';
import { EndedGames, playedBy, PUBLIC } from '../games/feed/ended-games.js';
import { Feed } from '../games/feed/feed.js';
import { sendDownload, sendPieces } from './compression.js';
import { FeedRecordsQuery, type Format, recordPageSchema, RecordsQuery } from './record-lists.dto.js';
import { RecordLists, type Stretch } from './record-lists.js';

const MEDIA_TYPES = { json: 'application/json', ndjson: 'application/x-ndjson' };
const FILE = { name: 'records.ndjson', mediaType: MEDIA_TYPES.ndjson };

const RECORDS: Answer = {
  status: 200,
  description: 'A page of records, which ends early if they are large; or a record on each line.',
  schema: recordPageSchema,
  alternative: { mediaType: MEDIA_TYPES.ndjson, schema: recordSchema },
};

function acceptedFormat({ request }: FastifyReply, usual: Format, other: Format): Format {
  const accepted = negotiate(request.headers.accept?.toLowerCase() ?? '', [
    MEDIA_TYPES[usual],
    MEDIA_TYPES[other],
  ]);
  return accepted === MEDIA_TYPES[other] ? other : usual;
}

@ApiTags('Records')
@Controller('v1')
export class RecordListsController {
  constructor(
    private readonly lists: RecordLists,
    private readonly log: EndedGames,
    private readonly feed: Feed,
  ) {}

  @Get('feed/records')
  @Operation({
    id: 'readFeedRecords',
    summary: 'Download the records of the feed',
    description:
      'The records of the games of `/v1/feed`, in its order. They come as a page unless you ask for lines.',
    access: 'optional',
    answers: [RECORDS],
    problems: ['unknown-cursor', 'too-many-streams'],
  })
  async ofFeed(@Query() query: FeedRecordsQuery, @Res() reply: FastifyReply): Promise<void> {
    const position = await this.feed.start(query, reply);
    const stretch = { position, readership: PUBLIC, holder: reply.request.holder() };
    await this.send(reply, stretch, query.format ?? acceptedFormat(reply, 'json', 'ndjson'), query.limit);
  }

  @Get('me/records')
  @Operation({
    id: 'listMyRecords',
    summary: 'Download all your records',
    description:
      'The record of every ended game in which you have a seat. With no parameter they come as lines, oldest first. With any, they come in the order in which they ended, so that `after` misses none. For pages, send `format=json`.',
    access: 'read',
    answers: [RECORDS],
    problems: ['unknown-cursor'],
  })
  async mine(
    @CurrentCaller() { playerId }: Caller,
    @Query() { after, format, limit }: RecordsQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // Many HTTP libraries ask for JSON by themselves, and have always been given lines here.
    if ((after ?? format ?? limit) === undefined)
      return sendDownload(reply, FILE, this.lists.linesOfPlayer(playerId));
    const readership = playedBy(playerId);
    const stretch = { position: await this.log.positionOf(after, readership), readership, holder: playerId };
    await this.send(reply, stretch, format ?? acceptedFormat(reply, 'ndjson', 'json'), limit);
  }

  private send(
    reply: FastifyReply,
    stretch: Stretch,
    format: Format,
    limit: number | undefined,
  ): Promise<void> {
    if (format === 'ndjson') return sendDownload(reply, FILE, this.lists.lines(stretch, limit));
    return sendPieces(
      reply,
      { 'content-type': JSON_TYPE },
      this.lists.page(stretch, limit ?? DEFAULT_PAGE_SIZE),
    );
  }
}
