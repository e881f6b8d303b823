import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';
import { playerNotFound } from './player-id.js';
import { withCaller } from './player-lock.js';

const MAX_BLOCKS = 1000;

export interface Block {
  readonly playerId: string;
  readonly blockedId: string;
}

/** Whom each player wants nothing from. Nobody is told that they are blocked. */
@Injectable()
export class Blocks {
  constructor(private readonly database: Database) {}

  async add(playerId: string, blockedId: string): Promise<void> {
    if (playerId === blockedId) throw new Problem('not-allowed', say('denied.blockSelf'));
    await withCaller(this.database, playerId, async (tables) => {
      if ((await tables.player.count({ where: { id: blockedId } })) === 0) throw playerNotFound();
      if ((await tables.block.count({ where: { playerId, blockedId: { not: blockedId } } })) >= MAX_BLOCKS) {
        throw new Problem('too-many-blocks', say('limit.blocks', { max: MAX_BLOCKS }));
      }
      await tables.block.createMany({ data: { playerId, blockedId }, skipDuplicates: true });
    });
  }

  async remove(playerId: string, blockedId: string): Promise<void> {
    await this.database.prisma.block.deleteMany({ where: { playerId, blockedId } });
  }

  /** By rising id. */
  async blockedBy(playerId: string): Promise<string[]> {
    const rows = await this.database.prisma.block.findMany({
      where: { playerId },
      orderBy: { blockedId: 'asc' },
    });
    return rows.map(({ blockedId }) => blockedId);
  }

  /** The blocks that any of `players` have on any of `others`. */
  between(players: readonly string[], others: readonly string[]): Promise<Block[]> {
    return this.database.prisma.block.findMany({
      where: { playerId: { in: [...players] }, blockedId: { in: [...others] } },
    });
  }

  /** All that these players have made, or that are against them. */
  touching(playerIds: readonly string[]): Promise<Block[]> {
    const among = { in: [...playerIds] };
    return this.database.prisma.block.findMany({
      where: { OR: [{ playerId: among }, { blockedId: among }] },
    });
  }
}
