import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';
import { batchedLookup } from '../../infra/platform/batcher.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { GameCommands } from '../games/game-commands.js';
import { MAX_ACTIVE_GAMES } from './policies.js';

/** Bounds the games that one player is in. It takes no lock, so seats taken at the same moment can pass it. */
@Injectable()
export class GameCap {
  private readonly counts = batchedLookup((playerIds) => this.count(playerIds));

  constructor(
    private readonly database: Database,
    commands: GameCommands,
    @Inject(SETTINGS) settings: Settings,
  ) {
    if (settings.RATE_LIMITS) commands.beforeSeating((playerId, gameId) => this.check(playerId, gameId));
  }

  private async check(playerId: string, gameId: string): Promise<void> {
    if (((await this.counts.submit(playerId)) ?? 0) < MAX_ACTIVE_GAMES) return;
    // A retry asks for a seat that the player has already.
    if ((await this.database.prisma.gamePlayer.count({ where: { gameId, playerId, active: true } })) > 0)
      return;
    throw new Problem(
      'too-many-games',
      `You are in ${MAX_ACTIVE_GAMES} games that have not ended. Finish, resign or cancel one first.`,
    );
  }

  private async count(playerIds: string[]): Promise<Map<string, number>> {
    const rows = await this.database.query<{ player_id: string; games: number }>(
      `SELECT player_id, count(*)::integer AS games FROM game_players
       WHERE active AND player_id = ANY($1::uuid[]) GROUP BY player_id`,
      [playerIds],
    );
    return new Map(rows.map((row) => [row.player_id, row.games]));
  }
}
