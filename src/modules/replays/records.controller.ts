import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { recordSchema } from '../../domain/record/format.js';
import { type Receipt, receiptSchema } from '../../domain/record/receipt.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Query } from '../../infra/http/request-input.js';
import { GameId, requireEnded } from '../games/game-access.js';
import { GameViews } from '../games/game-views.js';
import { InviteQuery } from '../games/play.dto.js';
import { sendDownload } from './compression.js';
import { keyListSchema, type PublicKey } from './replays.dto.js';
import { SigningKeys } from './signing-keys.js';
import { StoredRecords } from './stored-records.js';

@ApiTags('Records')
@Controller('v1')
export class RecordsController {
  constructor(
    private readonly views: GameViews,
    private readonly records: StoredRecords,
    private readonly keys: SigningKeys,
  ) {}

  @Get('games/:id/record')
  @Operation({
    id: 'getRecord',
    summary: 'Download the record of an ended game',
    description: 'The seed, every event in full and a receipt: all that `makimono verify` needs.',
    access: 'optional',
    answers: [{ status: 200, description: 'The record.', schema: recordSchema }],
    problems: ['game-not-found', 'game-not-over'],
  })
  async record(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: InviteQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { state } = await this.views.visible(id, caller, query.invite);
    requireEnded(state, 'record');
    await sendDownload(
      reply,
      { name: `${id}.json`, mediaType: 'application/json' },
      this.records.record(state, reply.request.holder()),
    );
  }

  @Get('games/:id/receipt')
  @Operation({
    id: 'getReceipt',
    summary: 'Get a receipt',
    description:
      'The server signs the game’s history so far. Keep it: a record that disagrees was rewritten.',
    access: 'optional',
    answers: [{ status: 200, description: 'A receipt for the last event.', schema: receiptSchema }],
    problems: ['game-not-found'],
  })
  async receipt(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: InviteQuery,
  ): Promise<Receipt> {
    return this.keys.receiptFor((await this.views.visible(id, caller, query.invite)).state);
  }

  @Get('keys')
  @Operation({
    id: 'listKeys',
    summary: 'Read the server’s public keys',
    description: 'Every key that has signed receipts here, newest first.',
    access: 'public',
    answers: [{ status: 200, description: 'The keys.', schema: keyListSchema }],
  })
  async listKeys(): Promise<{ items: PublicKey[] }> {
    return { items: await this.keys.list() };
  }
}
