import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import type { Rating } from '../../infra/database/generated/client.js';
import type { Page } from '../../infra/http/page.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { presentRows } from './present-rows.js';
import type { LeaderboardQuery, Place } from './ratings.dto.js';

type Key = Pick<Rating, 'figure' | 'playerId'>;

@Injectable()
export class Leaderboards {
  constructor(
    private readonly database: Database,
    private readonly directory: PlayerDirectory,
  ) {}

  /** The cursor carries the ranks along, so that no page counts those above it. */
  async page(ruleset: string, { after, limit }: LeaderboardQuery): Promise<Page<Place>> {
    const [figure, playerId, ...numbers] = after?.split('_') ?? [];
    const start = playerId ? { figure: Number(figure), playerId } : undefined;
    const rows = await presentRows<Rating>(
      limit + 1,
      (last, take) => this.below(ruleset, last ?? start, take),
      (row) => row.playerId,
      (ids) => this.directory.present(ids),
    );
    const shown = rows.slice(0, limit);
    const names = await this.directory.distinctNames(shown.map((row) => row.playerId));
    let [rank = 0, place = 0] = numbers.map(Number);
    const items = shown.map(({ playerId: id, figure: rating, mu, sigma, games }, index) => {
      place++;
      if (rating !== (shown[index - 1] ?? start)?.figure) rank = place;
      return { rank, playerId: id, name: names(id), rating, mu, sigma, games };
    });
    const last = rows.length > limit ? items.at(-1) : undefined;
    return { items, next: last ? [last.rating, last.playerId, rank, place].join('_') : null };
  }

  private below(ruleset: string, key: Key | undefined, take: number): Promise<Rating[]> {
    const follows = key && {
      figure: { lte: key.figure },
      OR: [{ figure: { lt: key.figure } }, { playerId: { lt: key.playerId } }],
    };
    return this.database.prisma.rating.findMany({
      where: { ruleset, ...follows },
      orderBy: [{ figure: 'desc' }, { playerId: 'desc' }],
      take,
    });
  }
}
