import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import type { Encounter } from '../../infra/database/generated/client.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { Blocks } from '../players/blocks.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { presentRows } from './present-rows.js';
import type { HeadToHead, Opponent, OpponentsQuery } from './ratings.dto.js';

const MOST_MET = 10;

/** Whom a player has met in finished games. Those whose accounts are gone are left out. */
@Injectable()
export class Opponents {
  constructor(
    private readonly database: Database,
    private readonly directory: PlayerDirectory,
    private readonly blocks: Blocks,
  ) {}

  async recent(playerId: string, { after, limit }: OpponentsQuery): Promise<Page<Opponent>> {
    const [time, opponentId] = after?.split('_') ?? [];
    const start = opponentId ? { lastAt: new Date(Number(time)), opponentId } : undefined;
    const rows = await this.present(limit + 1, (last, take) => {
      const key = last ?? start;
      const follows = key && {
        lastAt: { lte: key.lastAt },
        OR: [{ lastAt: { lt: key.lastAt } }, { opponentId: { lt: key.opponentId } }],
      };
      return this.database.prisma.encounter.findMany({
        where: { playerId, ...follows },
        orderBy: [{ lastAt: 'desc' }, { opponentId: 'desc' }],
        take,
      });
    });
    const ids = rows.map((row) => row.opponentId);
    const [names, blocks] = await Promise.all([
      this.directory.distinctNames(ids),
      this.blocks.between([playerId], ids),
    ]);
    const items = rows.map(({ opponentId: id, games, ahead, behind, lastAt }) => ({
      playerId: id,
      name: names(id),
      games,
      ahead,
      behind,
      lastPlayedAt: lastAt.toISOString(),
      blocked: blocks.some(({ blockedId }) => blockedId === id),
    }));
    return pageOf(items, limit, (item) => `${Date.parse(item.lastPlayedAt)}_${item.playerId}`);
  }

  async mostMet(playerId: string, of: 'public' | 'all'): Promise<HeadToHead[]> {
    const count = of === 'all' ? 'games' : 'publicGames';
    const rows = await this.present(MOST_MET, (last, take) =>
      this.database.prisma.encounter.findMany({
        where: {
          playerId,
          [count]: { gt: 0 },
          ...(last && {
            OR: [
              { [count]: { lt: last[count] } },
              { [count]: last[count], opponentId: { lt: last.opponentId } },
            ],
          }),
        },
        orderBy: [{ [count]: 'desc' }, { opponentId: 'desc' }],
        take,
      }),
    );
    const names = await this.directory.distinctNames([playerId, ...rows.map((row) => row.opponentId)]);
    return rows.map(({ opponentId: id, games, ahead, behind, publicGames, publicAhead, publicBehind }) => ({
      playerId: id,
      name: names(id),
      ...(of === 'all'
        ? { games, ahead, behind }
        : { games: publicGames, ahead: publicAhead, behind: publicBehind }),
    }));
  }

  private present(
    count: number,
    read: (after: Encounter | undefined, take: number) => Promise<Encounter[]>,
  ): Promise<Encounter[]> {
    return presentRows(
      count,
      read,
      (row) => row.opponentId,
      (ids) => this.directory.present(ids),
    );
  }
}
