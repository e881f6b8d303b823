import { Inject, Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import { withCaller } from '../players/player-lock.js';
import { MAX_ACTIVE_GAMES } from './policies.js';

/** Longer than any append takes. A claim lasts this long only if its instance dies. */
const CLAIM_MS = MINUTE_MS;

/**
 * Bounds the games that one player is in. A seat is claimed under the player's lock before it is
 * taken, so seats that are asked for at the same moment, on any instances, are counted too.
 */
@Injectable()
export class GameCap {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly games: GameIndex,
    commands: GameCommands,
    @Inject(SETTINGS) settings: Settings,
  ) {
    if (settings.RATE_LIMITS) commands.guardSeating((playerId, gameId) => this.claim(playerId, gameId));
  }

  private async claim(playerId: string, gameId: string): Promise<() => Promise<void>> {
    const now = this.clock.now();
    const id = newId(now);
    await withCaller(this.database, playerId, async (tables) => {
      // A claim goes only after its seat is stored, so in this order every seat is seen in one of the two.
      const claims = await tables.seatClaim.findMany({
        where: { playerId, expiresAt: { gt: new Date(now), lte: new Date(now + 2 * CLAIM_MS) } },
      });
      const held = new Set([
        ...claims.map((claim) => claim.inGame),
        ...(await this.games.activeGameIds(playerId, tables)),
      ]);
      // A retry asks for a seat that the player has already.
      if (held.size >= MAX_ACTIVE_GAMES && !held.has(gameId)) {
        throw new Problem('too-many-games', say('limit.games', { max: MAX_ACTIVE_GAMES }));
      }
      await tables.seatClaim.createMany({
        data: { id, playerId, inGame: gameId, expiresAt: new Date(now + CLAIM_MS) },
      });
    });
    return async () => {
      const where = { playerId, OR: [{ id }, { expiresAt: { lte: new Date(now) } }] };
      // The seat may be stored by now, so a failure here must not fail the request. The claim expires.
      await this.database.prisma.seatClaim.deleteMany({ where }).catch(() => undefined);
    };
  }
}
