import { Injectable } from '@nestjs/common';
import { Database, type Tables } from '../../infra/database/database.js';
import { accountErased } from './player-lock.js';

export interface ChatIds {
  discordId: string | null;
  slackId: string | null;
}

export interface MailAddresses {
  /** Confirmed. */
  readonly email: string | null;
  readonly pendingEmail: string | null;
}

export async function setAddresses(tables: Tables, id: string, data: Partial<MailAddresses>): Promise<void> {
  await tables.player.updateMany({ where: { id }, data });
}

/** How players are reached: their mail address, and their ids in chat. */
@Injectable()
export class PlayerContacts {
  constructor(private readonly database: Database) {}

  async chatIdsOf(id: string): Promise<ChatIds> {
    const ids = await this.database.prisma.player.findUnique({
      select: { discordId: true, slackId: true },
      where: { id },
    });
    if (!ids) throw accountErased();
    return ids;
  }

  /** One that is left out is removed. */
  async setChatIds(id: string, { discordId = null, slackId = null }: Partial<ChatIds>): Promise<ChatIds> {
    await this.database.prisma.player.updateMany({ where: { id }, data: { discordId, slackId } });
    return this.chatIdsOf(id);
  }

  /** The ids by which one chat service mentions these players. */
  async mentions(playerIds: string[], field: keyof ChatIds): Promise<string[]> {
    const where = { id: { in: playerIds }, bannedAt: null };
    const players = await this.database.prisma.player.findMany({ where, orderBy: { id: 'asc' } });
    return [...new Set(players.flatMap((player) => player[field] ?? []))];
  }

  /** Null if the player is erased. */
  addressesOf(id: string): Promise<MailAddresses | null> {
    return this.database.prisma.player.findUnique({
      select: { email: true, pendingEmail: true },
      where: { id },
    });
  }

  /** Newest first. Prisma ignores case by ILIKE, which cannot use the index on the lower-case address. */
  holdersOf(address: string, most: number): Promise<{ id: string; email: string }[]> {
    const sql =
      'SELECT id, email FROM players WHERE lower(email) = lower($1) AND email IS NOT NULL ORDER BY id DESC LIMIT $2';
    return this.database.query(sql, [address, most]);
  }
}
