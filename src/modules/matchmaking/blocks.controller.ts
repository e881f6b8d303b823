import { Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { idSchema } from '../../domain/match/terms.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { type Page, pageSchema } from '../../infra/http/page.js';
import { Blocks } from '../players/blocks.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { PlayerId } from '../players/player-id.js';

const blockedSchema = z.object({ playerId: idSchema, name: z.string() }).meta({ id: 'BlockedPlayer' });
const blockPageSchema = pageSchema('BlockPage', blockedSchema);

@ApiTags('Club')
@Controller('v1/me/blocks')
export class BlocksController {
  constructor(
    private readonly blocks: Blocks,
    private readonly directory: PlayerDirectory,
  ) {}

  @Get()
  @Operation({
    id: 'listBlocks',
    summary: 'See whom I have blocked',
    description: 'All of them, in one page.',
    access: 'read',
    answers: [{ status: 200, description: 'The blocked players.', schema: blockPageSchema }],
  })
  async list(@CurrentCaller() { playerId }: Caller): Promise<Page<z.infer<typeof blockedSchema>>> {
    const ids = await this.blocks.blockedBy(playerId);
    const names = await this.directory.distinctNames(ids);
    return { items: ids.map((id) => ({ playerId: id, name: names(id) })), next: null };
  }

  @Put(':playerId')
  @Operation({
    id: 'blockPlayer',
    summary: 'Block a player',
    description:
      'No new challenge or rematch of theirs reaches you, nor their chat, and no quick game seats you together. They are not told.',
    access: 'play',
    answers: [{ status: 204, description: 'They are blocked.' }],
    problems: ['player-not-found', 'not-allowed', 'too-many-blocks'],
  })
  add(@CurrentCaller() { playerId }: Caller, @PlayerId('playerId') blockedId: string): Promise<void> {
    return this.blocks.add(playerId, blockedId);
  }

  @Delete(':playerId')
  @Operation({
    id: 'unblockPlayer',
    summary: 'Lift a block',
    description: 'Their chat can be read again, the earlier messages too.',
    access: 'play',
    answers: [{ status: 204, description: 'They are not blocked.' }],
    problems: ['player-not-found'],
  })
  remove(@CurrentCaller() { playerId }: Caller, @PlayerId('playerId') blockedId: string): Promise<void> {
    return this.blocks.remove(playerId, blockedId);
  }
}
