import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import { accountErased } from '../players/player-lock.js';
import type { Mentions, SetMentions } from './mentions.dto.js';

/** How players are reached: their confirmed address, and their ids in chat. */
@Injectable()
export class Contacts {
  constructor(private readonly database: Database) {}

  async mentionsOf(id: string): Promise<Mentions> {
    const select = { discordId: true, slackId: true };
    const mentions = await this.database.prisma.player.findUnique({ where: { id }, select });
    if (!mentions) throw accountErased();
    return mentions;
  }

  async setMentions(id: string, { discordId = null, slackId = null }: SetMentions): Promise<Mentions> {
    await this.database.prisma.player.updateMany({ where: { id }, data: { discordId, slackId } });
    return this.mentionsOf(id);
  }

  async chatIds(playerIds: string[], field: keyof Mentions): Promise<string[]> {
    const where = { id: { in: playerIds }, bannedAt: null };
    const players = await this.database.prisma.player.findMany({ where, orderBy: { id: 'asc' } });
    return [...new Set(players.flatMap((player) => player[field] ?? []))];
  }

  async addressOf(id: string): Promise<string | null> {
    return (await this.database.prisma.player.findUnique({ where: { id } }))?.email ?? null;
  }
}
