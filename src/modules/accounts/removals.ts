import { Inject, Injectable } from '@nestjs/common';
import { MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Idempotency } from '../../infra/http/idempotency.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { endAppsAndConsents } from '../apps/consent-rows.js';
import { ChatLog } from '../chat/chat-log.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import { Notes } from '../notes/notes.js';
import { banPlayer, deletePlayer, unbanPlayer } from '../players/player-standing.js';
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
    private readonly games: GameIndex,
    private readonly commands: GameCommands,
    private readonly chat: ChatLog,
    private readonly notes: Notes,
    private readonly idempotency: Idempotency,
    @Inject(LOG) private readonly log: Log,
    background: Background,
  ) {
    background.every('finish removals', 10 * SECOND_MS, () => this.finishAll());
  }

  erase(playerId: string): Promise<void> {
    return this.remove({ playerId, erased: true });
  }

  ban(playerId: string): Promise<void> {
    return this.remove({ playerId, erased: false });
  }

  unban(playerId: string): Promise<void> {
    return this.database.transaction(async (tables) => {
      await tables.removal.deleteMany({ where: { playerId, erased: false } });
      await unbanPlayer(tables, playerId);
    });
  }

  private async remove(removal: Removal): Promise<void> {
    const { playerId, erased } = removal;
    const createdAt = this.clock.date();
    await this.database.transaction(async (tables) => {
      const update = erased ? { erased, createdAt } : { createdAt };
      await tables.removal.upsert({ where: { playerId }, create: { playerId, erased, createdAt }, update });
      await (erased ? deletePlayer(tables, playerId) : banPlayer(tables, playerId, createdAt));
      await endAppsAndConsents(tables, playerId);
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
    const attempt = <Output>(step: Promise<Output>, gameId?: string): Promise<Output | undefined> =>
      step.catch((error: unknown) => {
        this.log.warn({ playerId, gameId, error }, 'removal not finished');
        finished = false;
        return undefined;
      });
    if (erased) {
      await attempt(this.chat.eraseWordsOf(playerId));
      await attempt(this.notes.eraseAllOf(playerId));
      await attempt(this.idempotency.forgetPlayer(playerId));
    }
    for (const id of (await attempt(this.games.activeGameIds(playerId))) ?? []) {
      await attempt(
        this.commands.submit(id, ({ state }) => departure(state, removal)),
        id,
      );
    }
    return finished;
  }
}
