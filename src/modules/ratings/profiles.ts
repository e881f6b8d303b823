import { Injectable } from '@nestjs/common';
import { rounded } from '../../domain/tournament/points.js';
import { Database } from '../../infra/database/database.js';
import type { PlayerResult } from '../../infra/database/generated/client.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { playerNotFound } from '../players/player-id.js';
import { Opponents } from './opponents.js';
import type { HistoryQuery, Profile, ShownStep } from './ratings.dto.js';
import { PARTS_OF_POINT } from './statistics-projection.js';

type Count = 'games' | 'wins' | 'forfeits' | 'points' | 'moves' | 'waitedSeconds';

const total = (rows: readonly PlayerResult[], count: Count): number =>
  rows.reduce((sum, row) => sum + row[count], 0);

function statsOf(rows: readonly PlayerResult[]): Omit<Profile['stats'], 'of' | 'headToHead'> {
  const kinds = new Map<string, [PlayerResult, ...PlayerResult[]]>();
  for (const row of rows) {
    const kind = `${row.ruleset} ${row.withBots} ${row.seats}`;
    kinds.set(kind, [row, ...(kinds.get(kind) ?? [])]);
  }
  const results = [...kinds.values()].map((same) => {
    const [{ ruleset, seats, withBots }] = same;
    const points = rounded(total(same, 'points') / PARTS_OF_POINT);
    return { ruleset, seats, withBots, games: total(same, 'games'), wins: total(same, 'wins'), points };
  });
  // Nobody is kept waiting by a game against bots.
  const withPeople = rows.filter(({ withBots }) => !withBots);
  const moves = total(withPeople, 'moves');
  const secondsPerMove =
    moves > 0 ? Math.round((10 * total(withPeople, 'waitedSeconds')) / moves) / 10 : null;
  return {
    games: total(rows, 'games'),
    wins: total(rows, 'wins'),
    forfeits: total(rows, 'forfeits'),
    secondsPerMove,
    results,
  };
}

/** A player's page. Others are shown nothing of a game that is not public, bar its effect on a rating. */
@Injectable()
export class Profiles {
  constructor(
    private readonly database: Database,
    private readonly directory: PlayerDirectory,
    private readonly opponents: Opponents,
  ) {}

  async of(playerId: string, caller: Caller | null): Promise<Profile> {
    await this.requirePresent(playerId);
    const of = caller?.playerId === playerId ? 'all' : 'public';
    const [names, ratings, results, headToHead] = await Promise.all([
      this.directory.namesOf([playerId]),
      this.database.prisma.rating.findMany({ where: { playerId }, orderBy: { ruleset: 'asc' } }),
      this.database.prisma.playerResult.findMany({
        where: { playerId, isPublic: of === 'all' ? {} : true },
        orderBy: [{ ruleset: 'asc' }, { withBots: 'asc' }, { seats: 'asc' }],
      }),
      this.opponents.mostMet(playerId, of),
    ]);
    return {
      id: playerId,
      name: names(playerId),
      ratings: Object.fromEntries(
        ratings.map(({ ruleset, figure, mu, sigma, games }) => [
          ruleset,
          { rating: figure, mu, sigma, games },
        ]),
      ),
      stats: { of, ...statsOf(results), headToHead },
    };
  }

  /** The latest first. */
  async history(
    playerId: string,
    ruleset: string,
    caller: Caller | null,
    { after, limit }: HistoryQuery,
  ): Promise<Page<ShownStep, number>> {
    await this.requirePresent(playerId);
    const rows = await this.database.prisma.ratingStep.findMany({
      where: { playerId, ruleset, games: after ? { lt: after } : {} },
      orderBy: { games: 'desc' },
      take: limit + 1,
    });
    const steps = rows.map(({ games, figure, endedAt, game, isPublic }) => ({
      games,
      rating: figure,
      at: endedAt.toISOString(),
      gameId: isPublic || caller?.playerId === playerId ? game : null,
    }));
    return pageOf(steps, limit, ({ games }) => games);
  }

  private async requirePresent(playerId: string): Promise<void> {
    if ((await this.directory.present([playerId])).size === 0) throw playerNotFound();
  }
}
