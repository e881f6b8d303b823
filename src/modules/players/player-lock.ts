import { say } from '../../domain/messages/message.js';
import type { Database, Tables } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';

export interface LockedPlayer {
  readonly name: string;
  readonly language: string | null;
  readonly createdAt: Date;
  readonly email: string | null;
  readonly pendingEmail: string | null;
}

export function accountErased(): Problem {
  return new Problem('unauthenticated', say('access.erased'));
}

/**
 * Changes what a player owns, one change at a time. So caps hold under parallel requests, and nothing
 * is added to an account that is being erased or banned: for those, `work` is not run and this is null.
 */
export function withPlayer<Output>(
  database: Database,
  playerId: string,
  work: (tables: Tables, player: LockedPlayer) => Promise<Output>,
): Promise<{ output: Output } | null> {
  return database.transaction(async (tables) => {
    // Prisma has no SELECT FOR UPDATE. An update that changes nothing takes the same lock.
    const [player] = await tables.player.updateManyAndReturn({
      where: { id: playerId, bannedAt: null },
      data: { bannedAt: null },
    });
    return player ? { output: await work(tables, player) } : null;
  });
}

/** `withPlayer` for the player who is calling. */
export async function withCaller<Output>(
  database: Database,
  playerId: string,
  work: (tables: Tables, player: LockedPlayer) => Promise<Output>,
): Promise<Output> {
  const done = await withPlayer(database, playerId, work);
  if (!done) throw accountErased();
  return done.output;
}
