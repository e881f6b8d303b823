import { Inject, Injectable } from '@nestjs/common';
import { isoTime, MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { ChatLog } from '../chat/chat-log.js';
import { GameCommands } from '../games/game-commands.js';
import { GameLists } from '../games/game-lists.js';
import { PlayersService } from '../players/players.service.js';
import { departure, type Removal } from './departure.js';

/** Longer than any request takes, so that one which was let in just before cannot leave a seat behind. */
const WATCH_MS = 3 * MINUTE_MS;

/**
 * Erasures and bans. One commit shuts the account and notes that its games are to be left, so after a
 * crash any instance finishes the work.
 */
@Injectable()
export class Removals {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly players: PlayersService,
    private readonly lists: GameLists,
    private readonly commands: GameCommands,
    private readonly chat: ChatLog,
    @Inject(LOG) private readonly log: Log,
    background: Background,
  ) {
    background.every('finish removals', 10 * SECOND_MS, () => this.finishAll());
  }

  erase(playerId: string): Promise<void> {
    return this.remove({ playerId, erased: true }, ['DELETE FROM players WHERE id = $1']);
  }

  ban(playerId: string): Promise<void> {
    return this.remove({ playerId, erased: false }, [
      'UPDATE players SET banned_at = (SELECT created_at FROM removals WHERE player_id = $1) WHERE id = $1',
      'DELETE FROM tokens WHERE player_id = $1',
    ]);
  }

  async unban(playerId: string): Promise<void> {
    await this.database.query(
      `WITH called_off AS (DELETE FROM removals WHERE player_id = $1 AND NOT erased)
       UPDATE players SET banned_at = NULL WHERE id = $1`,
      [playerId],
    );
  }

  private async remove(removal: Removal, statements: readonly string[]): Promise<void> {
    const { playerId, erased } = removal;
    await this.database.transaction(async (sql) => {
      await sql.query(
        `INSERT INTO removals (player_id, erased, created_at) VALUES ($1, $2, $3)
         ON CONFLICT (player_id) DO UPDATE SET erased = removals.erased OR EXCLUDED.erased, created_at = EXCLUDED.created_at`,
        [playerId, erased, isoTime(this.clock.now())],
      );
      for (const statement of statements) await sql.query(statement, [playerId]);
    });
    await this.players.announceChange(playerId);
    await this.clearUp(removal);
  }

  private async finishAll(): Promise<void> {
    const removals = this.database.prisma.removal;
    const watchedSince = new Date(this.clock.now() - WATCH_MS);
    for (const removal of await removals.findMany()) {
      if (!(await this.clearUp(removal))) continue;
      await removals.deleteMany({ where: { playerId: removal.playerId, createdAt: { lte: watchedSince } } });
    }
  }

  /** False if something is left for the next pass. One step that fails keeps no other from running. */
  private async clearUp(removal: Removal): Promise<boolean> {
    const { playerId, erased } = removal;
    let finished = true;
    const attempt = <Output>(step: Promise<Output>): Promise<Output | undefined> =>
      step.catch((error: unknown) => {
        this.log.warn({ playerId, error }, 'removal not finished');
        finished = false;
        return undefined;
      });
    if (erased) {
      await attempt(this.chat.eraseWordsOf(playerId));
      await attempt(this.database.prisma.idempotencyKey.deleteMany({ where: { playerId } }));
    }
    for (const id of (await attempt(this.lists.activeGameIds(playerId))) ?? []) {
      await attempt(this.commands.submit(id, ({ state }) => departure(state, removal)));
    }
    return finished;
  }
}
