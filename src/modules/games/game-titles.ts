import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';

/** What hosts call their games. A title is stored before its game and never changes, so it is cached with the game. */
@Injectable()
export class GameTitles {
  constructor(private readonly database: Database) {}

  /** The first title for an id stands, and is the answer. */
  async give(gameId: string, title: string): Promise<string | null> {
    await this.database.prisma.gameTitle.createMany({ data: { gameId, title }, skipDuplicates: true });
    return this.of(gameId);
  }

  /** For a game that was refused. */
  async takeBack(gameId: string): Promise<void> {
    await this.database.prisma.gameTitle.deleteMany({ where: { gameId } });
  }

  async of(gameId: string): Promise<string | null> {
    return (await this.database.prisma.gameTitle.findUnique({ where: { gameId } }))?.title ?? null;
  }

  async ofAll(gameIds: readonly string[]): Promise<Map<string, string>> {
    if (gameIds.length === 0) return new Map();
    const rows = await this.database.prisma.gameTitle.findMany({ where: { gameId: { in: [...gameIds] } } });
    return new Map(rows.map(({ gameId, title }) => [gameId, title]));
  }
}
